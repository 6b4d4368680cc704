def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath).underGit()
String log = new File(basedir, 'build.log').text
def source = project.file('src/main/java/shop/Checkout.java')
String orders = '\u8ba2\u5355'

// explain prints a page, and lists the rules where there is no project.
assert log.contains('## What goes wrong')
String goal = 'dev.threadlint:threadlint-maven-plugin:' + (log =~ /threadlint\S*?:(\d\S*):explain/)[0][1]
project.file('target/empty').mkdirs()
def nowhere = project.class.newInstance(folder: project.file('target/empty'), localRepository: localRepositoryPath)
assert nowhere.passes("-q $goal:explain") =~ /UnboundedQueue +error +\S/

// A dry run writes nothing.
source.setText(source.readLines().join('\r\n').replace('Orders', orders) + '\r\n', 'GBK')
byte[] before = source.bytes
log = project.passes 'compile threadlint:fix -Dthreadlint.dryRun'
assert log.contains('\n--- a/src/main/java/shop/Checkout.java')
assert log.contains('+      TENANT.remove();')
assert source.bytes == before

// The sure fixes are made, in the file's own encoding and line ends.
project.passes 'threadlint:fix'
String fixed = source.getText('GBK')
assert fixed.contains("// $orders\r\n")
assert fixed.count('\n') == fixed.count('\r\n')
assert fixed =~ /finally \{\s+lock.unlock\(\);/
assert fixed.contains('TENANT.remove();')

// The code compiles, a second run changes nothing, and no capacity or executor was chosen.
project.passes 'compile threadlint:fix threadlint:check -Dthreadlint.failOn=never'
assert source.getText('GBK') == fixed
assert project.findings().collect { it.split(' ')[0] }.sort() == ['AsyncWithoutExecutor', 'SwallowedInterrupt', 'UnboundedQueue']
