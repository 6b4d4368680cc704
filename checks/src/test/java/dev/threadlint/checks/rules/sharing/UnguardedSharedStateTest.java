package dev.threadlint.checks.rules.sharing;

import static dev.threadlint.checks.catalog.RuleId.INCONSISTENT_LOCKING;
import static dev.threadlint.checks.catalog.RuleId.SHARED_UNSAFE_OBJECT;
import static dev.threadlint.checks.catalog.RuleId.UNGUARDED_SHARED_STATE;
import static dev.threadlint.checks.harness.SpringSnippets.spring;

import org.junit.jupiter.api.Test;

class UnguardedSharedStateTest {
  @Test
  void findsUpdatesInEveryKindOfConcurrentCode() {
    spring(
            """
            import org.springframework.web.bind.annotation.*; import jakarta.servlet.*; import jakarta.annotation.*;

            @Component
            public class Counters implements Filter {
              private int filtered; // finding: Counters.doFilter
              private long sent; // finding: Counters.send
              private Integer boxed = 0; // finding
              private java.math.BigDecimal total = java.math.BigDecimal.ZERO; // finding
              private static int streamed; // finding: a parallel stream
              private int ticks;
              private int serial;
              private int locked;
              private int hash;
              private final ExecutorService single = Executors.newSingleThreadExecutor();
              @Override public void doFilter(ServletRequest in, ServletResponse out, FilterChain chain) { filtered++; }
              @Async void send(String text) { sent += text.length(); boxed++; total = total.add(java.math.BigDecimal.ONE); }
              static void count(List<String> all) { all.parallelStream().forEach(each -> streamed++); }
              @Scheduled(fixedDelay = 1) public void tick() { ticks++; }
              public void later() { single.execute(() -> serial++); }
              public synchronized void safely() { locked++; }
              public int code() { if (hash == 0) { hash = 31 * hash + 7; } return hash; }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void tasksAreConcurrentIfSeveralAreStarted() {
    spring(
            """
            public class Batch {
              private static int looped; // finding: the tasks that Batch.all starts
              private static int perElement; // finding
              private static int once;
              private static int joined;
              private static int inMain;
              private static int two; // finding: used meanwhile
              private final ExecutorService pool = Executors.newFixedThreadPool(4);
              static class Worker implements Runnable {
                private static long shared; // finding
                private int own;
                @Override public void run() { shared++; own++; }
              }
              void all(List<String> names) throws Exception {
                for (String name : names) { pool.execute(() -> looped++); pool.execute(new Worker()); }
                names.forEach(name -> pool.submit(() -> { perElement++; }));
                pool.execute(() -> once++);
                for (String name : names) { pool.submit(() -> { joined++; }).get(); }
                new Thread(() -> two++).start();
                new Thread(() -> two--).start();
              }
              public static void main(String[] args) { inMain++; }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void findsOneRequestsDataInAField() {
    spring(
            """
            import org.springframework.web.bind.annotation.*; import jakarta.servlet.*; import jakarta.annotation.*;

            class Web {
              static class Page extends HttpServlet {
                private String user; // finding: One call's data
                private String title;
                @Override public void init() { title = getInitParameter("title"); }
                @Override protected void doGet(HttpServletRequest in, HttpServletResponse out) { user = in.getParameter("u"); greet(out); }
                private void greet(HttpServletResponse out) { out.setHeader(title, user); }
              }
              @Component static class Timing implements org.springframework.web.servlet.HandlerInterceptor {
                private long began; // finding
                @Override public boolean preHandle(HttpServletRequest in, HttpServletResponse out, Object handler) { began = System.nanoTime(); return true; }
                @Override public void afterCompletion(HttpServletRequest in, HttpServletResponse out, Object handler, Exception e) { System.out.println(began); }
              }
              @RestController static class Login {
                private String current; // finding
                private long lastSeen;
                private boolean visited;
                @Autowired Report report;
                @PostMapping("/a") public void in(String name) { current = name; lastSeen = System.nanoTime(); visited = true; }
                @GetMapping("/b") public String me() { return current + lastSeen + visited; }
                @GetMapping("/c") public String print(String tenant) { report.setTenant(tenant); return report.render(); }
              }
              @Service static class Report {
                private String tenant; // finding: Login.print
                private int timeout;
                private String token;
                private java.util.regex.Pattern pattern;
                private long expiry;
                public void setTenant(String tenant) { this.tenant = tenant; }
                public void setTimeout(int timeout) { this.timeout = timeout; }
                public String render() { return tenant + timeout; }
                public String token() { if (expiry < System.nanoTime()) { token = UUID.randomUUID().toString(); } return token; }
                public boolean fits(String text) { if (pattern == null) { pattern = java.util.regex.Pattern.compile(text); } return pattern.matcher(text).find(); }
              }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void findsChangesOfPlainCollections() {
    spring(
            """
            import org.springframework.web.bind.annotation.*; import jakarta.servlet.*; import jakarta.annotation.*;

            @Service
            public class Store {
              private final List<String> log = new ArrayList<>(); // finding: Store.add
              private final Map<String, Long> seen = new HashMap<>(); // finding
              private final Map<String, String> recent = new LinkedHashMap<>(16, 0.75f, true); // finding
              private final Set<String> viaHelper = new TreeSet<>(); // finding
              private final Map<String, String> reloaded = new HashMap<>(); // finding: the scheduled job Store.reload
              private Map<String, String> late; // finding
              private final Set<String> jobsOwn = new HashSet<>();
              private final Map<String, String> filled = new HashMap<>();
              private final Map<String, String> safe = new ConcurrentHashMap<>();
              private final List<String> wrapped = Collections.synchronizedList(new ArrayList<>());
              private volatile Map<String, String> swapped = new HashMap<>();
              private final List<Runnable> hooks = new ArrayList<>(); // note: only set up
              private final Set<String> alone = new HashSet<>();
              private final AtomicBoolean busy = new AtomicBoolean();
              public void add(String line) { log.add(line); safe.put(line, line); wrapped.add(line); into(viaHelper, line); }
              private static void into(Set<String> set, String line) { set.add(line); }
              public void expire() { seen.values().removeIf(time -> time < 0); }
              public String find(String key) { return recent.get(key) + filled.get(key) + reloaded.get(key) + swapped.get(key); }
              public void put(String key) { if (late == null) { late = new HashMap<>(); } late.put(key, key); }
              @Scheduled(fixedDelay = 1) void reload() { reloaded.clear(); jobsOwn.add("x"); }
              @PostConstruct void start() { fill(); }
              public void fill() { filled.put("a", "b"); }
              public void swap(String key) { Map<String, String> next = new HashMap<>(swapped); next.put(key, key); swapped = next; }
              public void hook(Runnable hook) { hooks.add(hook); }
              public void once(String key) { if (busy.compareAndSet(false, true)) { try { alone.add(key); } finally { busy.set(false); } } }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void classesThatAllKeepEachOtherAreNoSingletons() {
    StringBuilder code = new StringBuilder("class Web {");
    for (int owner = 0; owner < 30; owner++) {
      code.append("static class N" + owner + " { int hits; public void hit() { hits++; } ");
      for (int kept = 0; kept < 30; kept++) {
        code.append("Object f%1$d; void set%1$d() { f%1$d = new N%1$d(); } ".formatted(kept));
      }
      code.append("}\n");
    }
    spring(code + "}").assertMarked(UNGUARDED_SHARED_STATE);
  }

  @Test
  void aCommandThatNothingCallsIsSuspectedWhereTheBeansUseIsSeen() {
    spring(
            """
            @Service
            public class Abilities {
              private final Set<String> names = new HashSet<>(); // note: nothing in the module calls Abilities.grant
              private final List<String> asked = new ArrayList<>(); // finding
              public void grant(String name) { names.add(name); }
              public void log(List<String> all) { asked.addAll(all); }
              public boolean has(String name) { return names.contains(name); }
            }
            """,
            """
            @Service
            public class Door {
              public boolean opens(Abilities abilities) { abilities.log(List.of()); return abilities.has("open"); }
            }
            """)
        .assertMarked(UNGUARDED_SHARED_STATE);
  }

  @Test
  void aStaticCacheIsFilledByAnyCaller() {
    spring(
            """
            public class Types {
              private static final Map<String, Integer> CACHE = new HashMap<>(); // finding: any thread may call
              private static final Map<String, Integer> REGISTERED = new HashMap<>();
              public static Integer size(String name) {
                Integer size = CACHE.get(name);
                if (size == null) { size = name.length(); CACHE.put(name, size); }
                return size;
              }
              public static void register(String name) { REGISTERED.put(name, 1); }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }

  @Test
  void findsLocalCollectionsThatSeveralThreadsChange() {
    spring(
            """
            class Prices {
              final ExecutorService pool = Executors.newFixedThreadPool(4);
              void streams(List<String> all) {
                List<String> a = new ArrayList<>();
                all.parallelStream().forEach(a::add); // finding: a parallel stream
                Map<String, Integer> b = new HashMap<>();
                all.stream().parallel().map(each -> b.put(each, 1)).count(); // finding
                List<String> ordered = new ArrayList<>();
                all.parallelStream().forEachOrdered(ordered::add);
                List<String> plain = new ArrayList<>();
                all.stream().forEach(plain::add);
                List<String> locked = new ArrayList<>();
                all.parallelStream().forEach(each -> { synchronized (locked) { locked.add(each); } });
                all.parallelStream().forEach(each -> { List<String> own = new ArrayList<>(); own.add(each); });
                all.parallelStream().collect(ArrayList::new, ArrayList::add, ArrayList::addAll);
              }
              void tasks(List<String> all) throws Exception {
                List<String> a = new ArrayList<>();
                for (String each : all) { pool.execute(() -> a.add(each)); } // finding: several tasks
                Set<String> b = new HashSet<>();
                all.stream().map(each -> CompletableFuture.runAsync(() -> b.add(each), pool)).toList(); // finding
                List<String> c = new ArrayList<>();
                for (String each : all) { CompletableFuture.supplyAsync(() -> each, pool).thenAccept(c::add); } // finding
                List<String> d = new ArrayList<>();
                for (String each : all) { pool.execute(new Runnable() { @Override public void run() { d.add(each); } }); } // finding
                List<String> e = new ArrayList<>();
                List<Callable<Boolean>> batch = new ArrayList<>();
                for (String each : all) { batch.add(() -> e.add(each)); } // finding
                pool.invokeAll(batch);
                for (String each : all) { List<String> own = new ArrayList<>(); pool.execute(() -> own.add(each)); }
                List<String> joined = new ArrayList<>();
                for (String each : all) { pool.submit(() -> joined.add(each)).get(); }
                List<Future<String>> futures = new ArrayList<>();
                for (String each : all) { futures.add(pool.submit(() -> each)); }
              }
              void two(List<String> all) {
                Map<String, String> page = new HashMap<>();
                CompletableFuture<?> left = CompletableFuture.runAsync(() -> page.put("a", "a"), pool);
                CompletableFuture<?> right = CompletableFuture.runAsync(() -> page.put("b", "b"), pool); // finding
                Map<String, String> chained = new HashMap<>();
                CompletableFuture.runAsync(() -> chained.put("a", "a"), pool).thenRunAsync(() -> chained.put("b", "b"), pool);
                List<String> serial = new ArrayList<>();
                ExecutorService single = Executors.newSingleThreadExecutor();
                for (String each : all) { single.execute(() -> serial.add(each)); }
              }
              void handsOver(List<String> all) {
                List<String> found = new ArrayList<>();
                for (String each : all) { pool.execute(() -> look(each, found)); } // finding
                List<String> collected = new ArrayList<>();
                for (String each : all) { pool.execute(new Search(each, collected)); }
              }
              void look(String name, List<String> found) { found.add(name); }
              record Search(String name, List<String> into) implements Runnable { @Override public void run() {} }
            }
            """)
        .assertMarked(SHARED_UNSAFE_OBJECT, INCONSISTENT_LOCKING, UNGUARDED_SHARED_STATE);
  }
}
