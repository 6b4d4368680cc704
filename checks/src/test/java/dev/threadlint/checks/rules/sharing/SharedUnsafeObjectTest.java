package dev.threadlint.checks.rules.sharing;

import static dev.threadlint.checks.catalog.RuleId.INCONSISTENT_LOCKING;
import static dev.threadlint.checks.catalog.RuleId.SHARED_UNSAFE_OBJECT;
import static dev.threadlint.checks.catalog.RuleId.UNGUARDED_SHARED_STATE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class SharedUnsafeObjectTest {
  @Test
  void followsTheObjectThroughGettersHelpersAndReferences() {
    spring(
            """
            import java.text.*; import java.security.*;

            public class Dates {
              private static final DateFormat PASSED = new SimpleDateFormat("y"); // finding: Dates.passed
              private static final DateFormat GOT = new SimpleDateFormat("y"); // finding: Dates.got
              private static final DateFormat REFERRED = new SimpleDateFormat("y"); // finding
              private static final Format WIDE = new DecimalFormat("0"); // finding: DecimalFormat
              private static final DateFormat CHOSEN = new SimpleDateFormat("y"); // finding
              private static final DateFormat IN_CONSTRUCTOR = new SimpleDateFormat("y"); // finding
              private static DateFormat lazy; // finding
              private final String stamp;
              public Dates(Date day) { stamp = IN_CONSTRUCTOR.format(day); }
              public static String passed(Date day) { return show(PASSED, day); }
              private static String show(DateFormat format, Date day) { return format.format(day); }
              private static DateFormat format() { return GOT; }
              public static String got(Date day) { return format().format(day); }
              public static List<String> all(List<Date> days) { return days.stream().map(REFERRED::format).toList(); }
              public static String wide(long n) { return WIDE.format(n); }
              public static String chosen(DateFormat own, Date day) { return (own == null ? CHOSEN : own).format(day); }
              public static String late(Date day) {
                if (lazy == null) { lazy = new SimpleDateFormat("y"); }
                return lazy.format(day);
              }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void aCacheOfFormatsSharesEachOfThemButAPoolDoesNot() {
    spring(
            """
            import java.text.*; import java.security.*;

            public class Dates {
              private static final Map<String, DateFormat> BY_PATTERN = new ConcurrentHashMap<>(); // finding: objects in
              private static final DateFormat[] KNOWN = {new SimpleDateFormat("y")}; // finding
              private static final DateFormat[] INDEXED = {new SimpleDateFormat("y")}; // finding
              private static final List<DateFormat> LISTED = List.of(new SimpleDateFormat("y")); // finding
              private static final Queue<DateFormat> IDLE = new ConcurrentLinkedQueue<>();
              private static final Map<Thread, DateFormat> OWN = new ConcurrentHashMap<>();
              public static String cached(String pattern, Date day) { return BY_PATTERN.computeIfAbsent(pattern, SimpleDateFormat::new).format(day); }
              public static void each(Date day) { for (DateFormat format : KNOWN) { format.format(day); } }
              public static String indexed(Date day) { return INDEXED[0].format(day); }
              public static void listed(Date day) { for (DateFormat format : LISTED) { format.format(day); } }
              public static String borrowed(Date day) { return IDLE.poll().format(day); }
              public static String own(Date day) { return OWN.get(Thread.currentThread()).format(day); }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void onlyOneLockThatAllThreadsShareGuardsIt() {
    spring(
            """
            import java.text.*; import java.security.*;

            public class Dates {
              private static final DateFormat OWN_MONITOR = new SimpleDateFormat("y");
              private static final DateFormat BY_CALLERS = new SimpleDateFormat("y");
              private static final DateFormat IN_HELPER = new SimpleDateFormat("y");
              private static final DateFormat EXPLICIT = new SimpleDateFormat("y");
              private static final DateFormat LENT = new SimpleDateFormat("y");
              private static final DateFormat PER_OBJECT = new SimpleDateFormat("y"); // finding: lock of just one object
              private static final DateFormat TWO_LOCKS = new SimpleDateFormat("y"); // finding: but under
              private static final DateFormat READ_LOCKED = new SimpleDateFormat("y"); // finding: read lock
              private static final Lock LOCK = new ReentrantLock();
              private static final ReadWriteLock BOTH = new ReentrantReadWriteLock();
              public String a(Date day) { synchronized (OWN_MONITOR) { return OWN_MONITOR.format(day); } }
              public static synchronized String b(Date day) { return helper(day); }
              private static String helper(Date day) { return BY_CALLERS.format(day); }
              public String c(Date day) { return locked(IN_HELPER, day); }
              private static String locked(DateFormat format, Date day) { synchronized (format) { return format.format(day); } }
              public String d(Date day) { LOCK.lock(); try { return EXPLICIT.format(day); } finally { LOCK.unlock(); } }
              public String e(Date day) { return withLock(() -> LENT.format(day)); }
              private static String withLock(Supplier<String> work) { LOCK.lock(); try { return work.get(); } finally { LOCK.unlock(); } }
              public synchronized String f(Date day) { return PER_OBJECT.format(day); }
              public static synchronized String g(Date day) { return TWO_LOCKS.format(day); }
              public static String h(Date day) { synchronized (TWO_LOCKS) { return TWO_LOCKS.format(day); } }
              public String i(Date day) { BOTH.readLock().lock(); try { return READ_LOCKED.format(day); } finally { BOTH.readLock().unlock(); } }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void clonesSettingsAndStartUpAreNoUse() {
    spring(
            """
            import java.text.*; import java.security.*;

            public class Dates {
              private static final SimpleDateFormat MODEL = new SimpleDateFormat("y");
              private static final MessageDigest DIGEST = null;
              private static final DateFormat AT_START = new SimpleDateFormat("y");
              private static final MessageFormat MESSAGE = new MessageFormat("{0}");
              private static final String STARTED = stamp();
              private final DateFormat own = new SimpleDateFormat("y");
              static { MODEL.setLenient(false); }
              private static String stamp() { return AT_START.format(new Date()); }
              public static String copy(Date day) { return ((DateFormat) MODEL.clone()).format(day) + MODEL.toPattern(); }
              public static byte[] hash() throws Exception { return ((MessageDigest) DIGEST.clone()).digest(); }
              public String mine(Date day) { return own.format(day) + MESSAGE.format(new Object[] {day}); }
              public static void main(String[] args) { System.out.println(AT_START.format(new Date())); }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void aFieldIsSharedIfItsObjectIs() {
    spring(
            """
            import java.text.*; import java.security.*;
            import org.springframework.web.bind.annotation.*; import jakarta.servlet.*; import jakarta.annotation.*;

            class Beans {
              @Service static class Days {
                private final DateFormat day = new SimpleDateFormat("y"); // finding: a public method of a singleton bean
                private final Helper helper = new Helper();
                public String show(Date date) { return day.format(date) + helper.show(date); }
              }
              static class Helper {
                private final DateFormat day = new SimpleDateFormat("y"); // finding: Days.show
                String show(Date date) { return day.format(date); }
              }
              @Service @Scope("prototype") static class Fresh {
                private final DateFormat day = new SimpleDateFormat("y");
                public String show(Date date) { return day.format(date); }
              }
              static class Page extends HttpServlet {
                private final StringBuilder html = new StringBuilder(); // finding: Page.doGet
                @Override protected void doGet(HttpServletRequest in, HttpServletResponse out) { html.setLength(0); }
              }
              public static class Made {
                private MessageDigest digest; // finding
                @PostConstruct void open() throws Exception { digest = MessageDigest.getInstance("MD5"); }
                public byte[] hash(byte[] data) { return digest.digest(data); }
              }
              @Configuration static class Config { @Bean Made made() { return new Made(); } }
              static final Map<String, Hash> FUNCTIONS = new HashMap<>();
              static { FUNCTIONS.put("crc", new Hash()); }
              public static class Hash {
                private final java.util.zip.CRC32 sum = new java.util.zip.CRC32(); // finding
                public void add(int value) { sum.update(value); }
              }
              public static class FromXml implements org.springframework.beans.factory.InitializingBean {
                private final DateFormat day = new SimpleDateFormat("y"); // finding
                @Override public void afterPropertiesSet() { day.setLenient(false); }
                public String show(Date date) { return day.format(date); }
              }
              public enum Style {
                SHORT("y");
                private final DateFormat format; // finding
                Style(String pattern) { format = new SimpleDateFormat(pattern); }
                public String show(Date date) { return format.format(date); }
              }
              @Component static class Job {
                private final DateFormat alone = new SimpleDateFormat("y"); // note: second thread
                private final DateFormat both = new SimpleDateFormat("y"); // finding: used meanwhile by the scheduled job
                @Scheduled(fixedDelay = 1) public void first() { alone.format(new Date()); both.format(new Date()); }
                @Scheduled(fixedDelay = 1) public void second() { both.format(new Date()); }
              }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }
}
