String orders = '\u8ba2\u5355'
def folder = new File(basedir, "my shop $orders 100%")
def source = new File(folder, "src/main/java/shop/${orders}.java")
source.parentFile.mkdirs()
source.setText(new File(basedir, 'src/main/java/shop/Inbox.java').text.replace('Inbox', orders), 'UTF-8')
new File(folder, 'pom.xml').text = new File(basedir, 'pom.xml').text
new File(folder, '.git').mkdir()
def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: folder, localRepository: localRepositoryPath)
def markers = evaluate(new File(basedir, '../../../it/Markers.groovy').text)

String log = project.fails 'compile threadlint:check'

assert log.contains("src/main/java/shop/${orders}.java:[7,")
assert markers.found(project.sarif()) == markers.expected(folder)
