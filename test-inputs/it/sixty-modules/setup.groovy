new File(basedir, '.git').mkdir() // Reports count paths from here.

// Three chains of modules call down to the first. Every third holds a monitor meanwhile, and the first sleeps.
(1..60).each { number ->
  int before = Math.max(1, number - 3)
  def source = new File(basedir, "m$number/src/main/java/m$number/Step.java")
  source.parentFile.mkdirs()
  source.text = """package m$number;
public class Step {
  public static ${number % 3 == 0 ? 'synchronized' : ''} void run() throws InterruptedException {
    ${number == 1 ? 'Thread.sleep(1)' : "m${before}.Step.run()"};
  }
}
"""
  String dependency = "<dependency><groupId>it</groupId><artifactId>m$before</artifactId><version>1</version></dependency>"
  new File(basedir, "m$number/pom.xml").text = """<project>
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>it</groupId><artifactId>sixty-modules</artifactId><version>1</version></parent>
  <artifactId>m$number</artifactId>
  <dependencies>${number == 1 ? '' : dependency}</dependencies>
</project>
"""
}
def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('<module>MODULES</module>', (1..60).collect { "<module>m$it</module>" }.join())
true
