new File(basedir, '.git').mkdir() // Reports count paths from here.

def stub = new File(basedir, 'generated/target/stubs/shop/Stub.java')
stub.parentFile.mkdirs()
stub.text = 'package shop; class Stub { Object calls = new java.util.concurrent.LinkedBlockingQueue<>(); }'

// Linux takes 128 KiB for one argument, and Windows 32 KiB for the whole line.
def jars = new File(basedir, 'long-class-path/lib')
jars.mkdirs()
String dependencies = (1..600).collect { number ->
  def jar = new File(jars, "${'long-name-' * 20}${number}.jar")
  new java.util.jar.JarOutputStream(jar.newOutputStream(), new java.util.jar.Manifest()).close()
  "<dependency><groupId>it</groupId><artifactId>jar$number</artifactId><version>1</version>" +
      "<scope>system</scope><systemPath>$jar</systemPath></dependency>"
}.join('\n')
def pom = new File(basedir, 'long-class-path/pom.xml')
pom.text = pom.text.replace('<!-- setup.groovy adds them. -->', dependencies)
true
