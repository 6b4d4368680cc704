def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
project.edit 'broken-source/src/main/java/Price.java', '{}', '{ Cents amount; }'
assert project.file('uncompiled-library/target').deleteDir()
assert project.file('never-compiled/target').deleteDir()

// Each fails although failOn is "never", and names its cause.
String log = project.fails '--fail-at-end threadlint:check'

[
  'broken-source': 'The sources do not compile',
  'missing-sibling': 'It depends on uncompiled-library. There are no compiled classes',
  'never-compiled': 'There are no compiled classes',
  'dead-worker': 'The worker JVM died',
  'unknown-rule': 'Did you mean UnboundedQueue',
  'missing-model': 'The model file absent.model is neither in',
].each { module, cause ->
  assert log =~ /$module \.+ FAILURE/
  assert project.file("$module/target/threadlint/checkstyle.xml").text.contains(cause)
  assert log.contains(cause)
}
assert log.contains('Price.java:1: cannot find symbol')
assert log =~ /sound \.+ SUCCESS/

assert project.passes('threadlint:check -Dthreadlint.skip').contains('threadlint is skipped')
