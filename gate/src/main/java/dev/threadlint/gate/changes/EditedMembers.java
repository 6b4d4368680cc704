package dev.threadlint.gate.changes;

import dev.threadlint.gate.changes.Members.Member;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The members of a source that an earlier version does not have, letter for letter. Texts are
 * compared, not places, so a member that only moved is not edited.
 */
public final class EditedMembers {
  private final boolean differs;
  private final BitSet untouched = new BitSet();

  /** Compares two texts whose lines end in a line feed. */
  public EditedMembers(String before, String now) throws IOException {
    differs = !before.equals(now);
    if (!differs || before.isEmpty()) {
      return;
    }
    List<Member> members = Members.of(now);
    // Of two members with the same text, either may be the new one.
    Map<String, Integer> surplus = new HashMap<>();
    for (Member member : members) {
      surplus.merge(member.text(), 1, Integer::sum);
    }
    for (Member member : Members.of(before)) {
      surplus.merge(member.text(), -1, Integer::sum);
    }
    BitSet edited = new BitSet();
    for (Member member : members) {
      (surplus.getOrDefault(member.text(), 0) > 0 ? edited : untouched)
          .set(member.firstLine(), member.lastLine() + 1);
    }
    untouched.andNot(edited);
  }

  /**
   * Whether a line lies in an edited member. For a line in no member, such as the unknown line 0,
   * any edit to the source counts.
   */
  public boolean include(int line) {
    return differs && !untouched.get(line);
  }
}
