new File(basedir, '.git').mkdir() // Reports count paths from here.

def cases = new File(basedir, '../../../cases').toPath()
cases.resolve('src').toFile().eachFileRecurse(groovy.io.FileType.FILES) { source ->
  def copy = basedir.toPath().resolve(cases.relativize(source.toPath())).toFile()
  copy.parentFile.mkdirs()
  copy.bytes = source.bytes
}
String dependencies = (cases.resolve('pom.xml').toFile().text =~ /(?s)<dependencies>(.*)<\/dependencies>/)[0][1]
def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('<!-- setup.groovy adds those of the cases. -->', dependencies)
true
