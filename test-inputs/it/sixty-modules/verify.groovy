def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)

// Each worker JVM leaves a log that is named after its process.
def logs = project.file('workers')
String logging = '-Dthreadlint.workerJvmArgs=-Xlog:gc:file=workers/%p'
def workersOf = { String arguments ->
  logs.deleteDir()
  logs.mkdir()
  project.passes "$arguments $logging"
  List<Long> workers = logs.list().collect { it as long }
  assert !workers.any { ProcessHandle.of(it).present }
  workers.size()
}
def dropCaches = { (1..60).each { project.file("m$it/target/threadlint").deleteDir() } }

assert workersOf('compile') == 1
List<String> findings = project.findings()
assert findings.size() == 20

assert workersOf('compile') == 0
assert workersOf('threadlint:check') == 0
assert project.findings() == findings

dropCaches()
assert workersOf('-T 2 threadlint:check') in 1..2
assert project.findings() == findings

// A change to the first module reaches every caller.
project.edit 'm1/src/main/java/m1/Step.java', 'Thread.sleep(1)', 'Thread.yield()'
project.passes 'compile'
assert project.findings() == []

// A Maven that is killed in the middle of the build takes its worker along.
project.edit 'm1/src/main/java/m1/Step.java', 'Thread.yield()', 'Thread.sleep(1)'
def maven = new ProcessBuilder(project.maven('compile')).directory(basedir).redirectErrorStream(true).start()
def log = maven.inputStream.newReader()
while (!log.readLine().contains('[BlockingInSynchronized]')) {}
List<ProcessHandle> workers = maven.descendants().toList()
assert workers.size() == 1
maven.toHandle().destroyForcibly()
assert maven.waitFor() != 0
workers[0].onExit().get(60, java.util.concurrent.TimeUnit.SECONDS)
true
