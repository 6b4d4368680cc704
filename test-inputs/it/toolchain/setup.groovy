new File(basedir, '.git').mkdir() // Reports count paths from here.
new File(basedir, 'toolchains.xml').text = """
<toolchains>
  <toolchain>
    <type>jdk</type>
    <provides><version>25</version></provides>
    <configuration><jdkHome>${System.getenv('JDK25_HOME')}</jdkHome></configuration>
  </toolchain>
</toolchains>"""
true
