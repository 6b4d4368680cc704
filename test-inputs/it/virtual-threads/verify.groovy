// Follows docs/virtual-threads.md.
def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
String jdk = System.getenv('JDK25_HOME')

/** Starts the service with a recording, sends it requests from eight threads, and stops it. */
def loadTest = { String recording, boolean warmUp ->
  File output = project.file('service.log')
  Process service = new ProcessBuilder("$jdk/bin/java".toString(), '-XX:TieredStopAtLevel=1',
      '-XX:FlightRecorderOptions:stackdepth=256', '-jar', 'shop/target/shop-1.jar',
      '--server.address=127.0.0.1', '--server.port=0')
      .directory(basedir).redirectErrorStream(true).redirectOutput(output).start()
  def jcmd = { String... command ->
    Process tool = (["$jdk/bin/jcmd", service.pid(), *command]*.toString()).execute()
    String answer = tool.text
    assert tool.waitFor() == 0: answer
  }
  try {
    def started = null
    for (int i = 0; !started; i++) {
      assert service.alive && i < 1200: output.text
      sleep 100
      started = output.text =~ /Tomcat started on port (\d+)/
    }
    URL price = new URL("http://127.0.0.1:${started[0][1]}/price")
    def ask = { assert price.openConnection(Proxy.NO_PROXY).inputStream.text == '103' }
    def load = { (1..8).collect { Thread.start { 20.times { ask() } } }*.join() }
    if (warmUp) load()
    jcmd 'JFR.start', 'name=load', 'maxsize=0'
    load()
    ask()
    jcmd 'JFR.stop', 'name=load', "filename=${project.file(recording)}"
  } finally {
    service.destroyForcibly().waitFor()
  }
}

// 1. Check. The log says that pinning applies until it is set, and follows the configuration.
String log = new File(basedir, 'build.log').text
assert log =~ /uses virtual threads \(spring.threads.virtual.enabled\) and is built for Java 21/
assert project.findings() == ['BlockingInSynchronized shop/src/main/java/shop/Prices.java']
project.edit 'shop/src/main/resources/application.yml', 'true', 'false'
assert !project.fails('compile').contains('uses virtual threads')
project.edit 'shop/src/main/resources/application.yml', 'false', 'true'
project.edit 'pom.xml', '<properties>', '<properties><threadlint.pinning>true</threadlint.pinning>'
log = project.fails 'compile'
assert log =~ /BlockingInSynchronized(?s).*pins/ && !log.contains('uses virtual threads')
project.edit 'shop/src/main/java/shop/Prices.java', 'synchronized (this) { duty = Bank.percent("duty"); }',
    'int fresh = Bank.percent("duty"); synchronized (this) { duty = fresh; }'

// 2. Audit. The old driver is reached from our update, and the new one is not.
def blamesDriver = { project.passes('compile threadlint:audit') =~ /Upgrade or replace .*org.postgresql/ }
assert blamesDriver()
project.edit 'pom.xml', '42.5.4', '42.7.13'
assert !blamesDriver()

// 3 and 4. The first requests run a class initialiser, which waits in another module.
project.passes 'package -DskipTests'
loadTest 'cold.jfr', false
log = project.fails 'threadlint:recording -Dthreadlint.recording=cold.jfr'
assert log =~ /rates.src.main.java.rates.Bank.java:.7,\d+. .PinnedVirtualThread. .*1 time in Taxes.<clinit>/
assert log.contains('threshold 20 ms') && log.contains('threadlint found faults in cold.jfr')
assert project.file('target/threadlint/recording/threadlint.sarif').text.contains('PinnedVirtualThread')
assert project.findings() == []

// A suppression holds, also for a module that -pl leaves out.
project.edit 'shop/src/main/java/shop/Taxes.java', '  static final',
    '  @dev.threadlint.annotations.SuppressThreadlint(value = "PinnedVirtualThread", reason = "Runs once") static final'
log = project.passes 'threadlint:recording -Dthreadlint.recording=cold.jfr -pl rates -Dthreadlint.failOn=never'
assert !log.contains('in Taxes.<clinit>') && log.contains('Suppressed: ')

loadTest 'warm.jfr', true
log = project.passes 'threadlint:recording -Dthreadlint.recording=warm.jfr'
assert log.contains('0 pinned events') && !log.contains('Nothing in the recording shows')
assert project.fails('threadlint:recording -Dthreadlint.recording=pom.xml').contains('pom.xml is not a flight recording')
assert project.passes('threadlint:help -Ddetail -Dgoal=recording -N').contains('threadlint.maxPinned')
