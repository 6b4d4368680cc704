def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
def markers = evaluate(new File(basedir, '../../../it/Markers.groovy').text)
List<String> expected = markers.expected(basedir)
markers.assertSame(markers.found(project.sarif()), expected)
assert project.file('build.log').text =~ /4 source files of generated .*; 2 generated or excluded/

// The bare goals, offline, in a reactor that was never installed. A setting of an earlier version does no harm.
def removeReports = {
  List<File> folders = []
  basedir.eachDirRecurse { if (it.name == 'threadlint') folders << it }
  folders*.deleteDir()
}
removeReports()
String log = project.passes '--offline threadlint:check threadlint:testCheck -Dthreadlint.everyFile'
assert !log.contains('sources were not found')
markers.assertSame(markers.found(project.sarif()), expected)

// The same after every source was edited and none compiled.
basedir.eachFileRecurse { if (it.name.endsWith('.java')) it << '// Edited.\n' }
project.passes '--offline threadlint:check threadlint:testCheck'
markers.assertSame(markers.found(project.sarif()), expected)

// An edit that is not compiled yet reaches the callers in other modules.
project.edit 'release-8/src/main/java/gateway/Gateway.java', 'Thread.sleep(100);', ''
project.passes '--offline threadlint:check threadlint:testCheck -pl release-8,modular,tests'
assert project.findings() == ['UnboundedQueue release-8/src/main/java/gateway/Inbox.java']

// Properties set what the POM leaves open.
project.passes '-pl gbk,selected,no-debug threadlint:check -Dthreadlint.failOn=error ' +
    '-Dthreadlint.rules=UnboundedQueue=warning -Dthreadlint.excludes=gbk,no-debug/**'
assert project.findings() == ['UnboundedQueue selected/src/main/java/shop/Inbox.java']
