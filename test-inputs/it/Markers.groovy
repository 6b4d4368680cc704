/** Compares a build's findings with the "// expect: Rule" comments of its sources. */
class Markers {
  /** Each marker below a folder, as "path:line Rule". */
  static List<String> expected(File folder) {
    List<String> markers = []
    folder.eachFileRecurse { file ->
      String path = folder.toPath().relativize(file.toPath()).join('/')
      if (path.endsWith('.java') && !path.contains('target/')) {
        file.eachLine('ISO-8859-1') { line, number ->
          line.find(~'// expect: (.*)') { all, rules ->
            markers += rules.tokenize(', ').collect { "$path:$number $it" as String }
          }
        }
      }
    }
    assert markers
    markers.sort()
  }

  /** Each result of a SARIF run, in the same form. */
  static List<String> found(Map run) {
    run.results.collect {
      def place = it.locations[0].physicalLocation
      "${new URI(place.artifactLocation.uri).path}:$place.region.startLine $it.ruleId" as String
    }.sort()
  }

  /** Fails with the differences alone. */
  static void assertSame(List<String> found, List<String> expected) {
    Map differences = [missing: expected - found, extra: found - expected]
    assert differences == [missing: [], extra: []]
    assert found.size() == expected.size()
  }
}

Markers
