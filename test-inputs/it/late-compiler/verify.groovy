def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath).underGit()

// Clean code passes on its first build, as both checks wait for the module's own compiler.
String log = new File(basedir, 'build.log').text
assert log =~ /(?s)\(java-compile\) @.*analysed 1 source file of mixed .*\(java-test-compile\) @.*of mixed \(tests\)/

// A postponed check fails like any other: -fae goes on to the next module.
project.edit 'mixed/src/test/java/shop/Recorder.java', '(100)', '()'
log = project.fails 'test-compile -fae'
assert log =~ /:testCheck \(default\) on project mixed: threadlint found faults/
assert log =~ /plain \.+ SUCCESS/

// With failAtEnd, every module is analysed, and neither the faulty one nor a later one is published.
project.edit 'mixed/src/main/java/shop/Inbox.java', '(100)', '()'
log = project.fails 'deploy -Dthreadlint.failAtEnd -Dmaven.test.skip'
assert log.contains('found faults in mixed: 1 error')
assert log.contains('analysed 1 source file of plain')
assert project.file('target/deployed').exists()
['mixed', 'plain'].each {
  assert !project.file("$it/target/deployed").exists()
  assert !new File(localRepositoryPath, "it/$it/1/$it-1.jar").exists()
}

// With deployAtEnd, the modules before the faulty one are not deployed either.
project.file('target/deployed').deleteDir()
log = project.fails 'deploy -Dthreadlint.failAtEnd -Dmaven.test.skip -DdeployAtEnd'
assert log.contains("It is not run, as the build has failed threadlint's check")
assert !project.file('target/deployed').exists()
