def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
def markers = evaluate(new File(basedir, '../../../it/Markers.groovy').text)

// Error Prone runs its own checks of these names, so ours are silent.
List<String> namesakes = ['NonAtomicVolatileUpdate', 'DoubleCheckedLocking', 'WaitNotInLoop',
    'SynchronizeOnNonFinalField', 'LockOnBoxedPrimitive', 'GuardedBy']
List<String> ours = new File(basedir, '../../../../docs/rules').list().collect { it - '.md' } - namesakes
List<String> byGate = markers.found(project.sarif()).findAll { it.tokenize().last() in ours }
assert byGate.size() > 100
assert byGate.findAll { it.contains('/suppressions/') }.collect { it.tokenize(':').last() } as Set == [
  '11 InvalidSuppression', '12 UnboundedQueue', '14 UnusedSuppression', '15 UnboundedQueue',
  '17 InvalidSuppression', '18 UnboundedQueue', '21 UnboundedQueue'] as Set

def agreesWithGate = { String log ->
  List<String> byCompiler = (log =~ /(?m)(src.main.java\S+):\[(\d+)(?:,\d+)?\] \[(\w+)\]/)
      .findAll { it[3] in ours }
      .collect { "${it[1].replace('\\', '/')}:${it[2]} ${it[3]}" as String }
  markers.assertSame(byCompiler, byGate)
}

agreesWithGate(project.file('build.log').text.split(/threadlint\S*:check /)[0])

String jdk25 = System.getenv('JDK25_HOME')
if (jdk25) {
  project.file('target').deleteDir()
  project.environment = [JAVA_HOME: jdk25]
  agreesWithGate(project.passes('compile -Derrorprone.version=2.53.0'))
} else {
  println 'Error Prone 2.53.0 is not tested, as JDK25_HOME is not set.'
}
true
