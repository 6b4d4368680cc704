// Maven has compiled and checked a library's sources. The command line gets the jar that its authors published.
def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath, environment: [XDG_CACHE_HOME: '/dev/null'])
def threadlint = { String arguments, boolean passes ->
  String jar = new File(basedir, '../../../../cli/target/threadlint.jar').path
  project.run([System.getProperty('java.home') + '/bin/java', '-jar', jar] + arguments.tokenize(), passes)
}
String library = 'target/dependency/' + project.file('target/dependency').list()[0]
List maven = project.sarif().results
assert maven.size() >= 5

threadlint "check $library --sources src --name it:published-library --reports cli/target/threadlint", false
assert project.sarif('cli').results == maven

// With no sources, the fingerprints and so the baseline's keys are still the same.
threadlint "check $library --name it:published-library --reports cli/target/threadlint", false
def fingerprints = { results -> results.collect { it.partialFingerprints['threadlint/v1'] }.sort() }
assert fingerprints(project.sarif('cli').results) == fingerprints(maven)
