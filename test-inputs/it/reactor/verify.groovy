def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
String log = new File(basedir, 'build.log').text
def reports = ['threadlint.sarif', 'threadlint.html', 'threadlint.md', 'gl-code-quality.json', 'checkstyle.xml']
def merged = { reports.collect { project.file("target/threadlint/$it").getText('UTF-8') } }
def gateway = ['UnboundedQueue gateway/src/main/java/gateway/Outbox.java']
def shop = [
  'BlockingInSynchronized shop/src/main/java/shop/Router.java',
  'UnboundedQueue shop/src/test/java/shop/Recorder.java']
def stock = ['UnboundedQueue stock/src/main/java/stock/Backlog.java']

// With failAtEnd, every module is analysed and one verdict names those with faults. The worst finding comes first.
['gateway', 'shop', 'shop (tests)', 'stock'].each { assert log.contains("threadlint found faults in $it: 1 error") }
assert log.contains('BUILD FAILURE')
assert project.findings() == shop.take(1) + gateway + shop.drop(1) + stock
assert project.findings('shop') == shop
assert !project.file('no-java/target/threadlint/threadlint.sarif').exists()
assert project.file('stock/target/classes/stock/Prices.class').getText('ISO-8859-1').contains('Prices.kt')
def flow = project.sarif().results[0].codeFlows[0].threadFlows[0].locations
assert flow[1].location.physicalLocation.artifactLocation.uri == 'gateway/src/main/java/gateway/Gateway.java'
def serial = merged()
def shopAlone = project.sarif('shop')

// Threads and -fae change nothing in the reports.
['gateway', 'shop', 'stock', '.'].each { project.file("$it/target/threadlint").deleteDir() }
project.fails 'test-compile -T 3 -fae -Dthreadlint.failAtEnd'
assert merged() == serial

// Under -pl, the merged reports hold only what was selected. Of that, they keep what an earlier command found.
project.fails 'threadlint:testCheck -pl shop,gateway -Dthreadlint.failAtEnd'
assert project.findings() == shop.take(1) + gateway + shop.drop(1)
assert project.sarif('shop') == shopAlone

// A module that -fae skips loses its old reports, and the merged ones say so.
project.fails 'compile -fae'
assert project.findings() == gateway + stock
assert !project.file('shop/target/threadlint/threadlint.sarif').exists()
assert !project.sarif().invocations[0].executionSuccessful
merged().each { assert it.contains('threadlint could not analyse shop') }

// Failing to analyse fails the build whatever failOn says, also at the end.
project.file('stock/threadlint-baseline.txt').text = 'format 1\n<<<<<<< HEAD\n'
log = project.fails 'compile -Dthreadlint.failOn=never -Dthreadlint.failAtEnd'
assert log =~ /could not analyse stock: .*threadlint-baseline.txt:2: merge-conflict marker/
assert !log.contains('found faults')
assert project.findings('stock') == []
