def workspace = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
String gradle = System.getProperty('gradle')
assert gradle: 'Name a Gradle with -Dgradle=PATH/bin/gradle'

// Outside the checkout, so that nothing of it is found by accident.
File outside = File.createTempDir('threadlint-installed', '')
def (clone, builtFromClone, deployed, demo) = ['clone', 'repository', 'deployed', 'demo'].collect { new File(outside, it) }

def eachFrontEndRunsTheDemo = { File localRepository, File jar ->
  ['target', 'build'].each { new File(demo, it).deleteDir() }
  def user = workspace.newInstance(folder: demo, localRepository: localRepository, environment: [XDG_CACHE_HOME: outside.path])
  Map<String, String> logs = [:]
  logs.maven = user.fails('org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath -Dmdep.outputFile=class-path.txt compile')
  logs.gradle = user.run([gradle, '--no-daemon', '-g', "$outside/gradle-home", "-Dmaven.repo.local=$localRepository", 'check']*.toString(), false)
  logs.commandLine = user.run(
      [System.getProperty('java.home') + '/bin/java', '-jar', jar.path, 'check', '--classes', 'target/classes',
       '--sources', 'src/main/java', '--class-path', user.file('class-path.txt').text], false)
  logs.each { frontEnd, log ->
    assert log.contains('ChannelRouter.java:[') && log.contains('New: 7 errors, 0 warnings. Suppressed: 1.'): "$frontEnd\n$log"
  }
}

try {
  // From a clone of what is committed, into an empty local repository.
  String origin = new File(basedir, '../../../..').canonicalFile.toPath().toUri()
  workspace.newInstance(folder: outside).git "clone $origin clone"
  workspace.newInstance(folder: clone, localRepository: builtFromClone).passes(
      '-Dquick -Dmaven.test.skip -Prelease -pl annotations,maven-plugin,gradle-plugin/marker,cli -am deploy' +
          " -DaltDeploymentRepository=files::${deployed.toURI()}")
  assert new File(clone, 'test-inputs/demo').renameTo(demo)
  eachFrontEndRunsTheDemo(builtFromClone, new File(clone, 'cli/target/threadlint.jar'))

  // From the deployed files alone.
  assert clone.deleteDir() && new File(builtFromClone, 'dev/threadlint').deleteDir()
  Map<String, List<File>> files = [:].withDefault { [] }
  ['annotations', 'checks', 'maven-plugin', 'gradle-plugin', 'cli'].each { module ->
    new File(deployed, "dev/threadlint/threadlint-$module").eachFileRecurse { files[module] << it }
    assert files[module].any { it.name.endsWith('-sources.jar') } && files[module].any { it.name.endsWith('-javadoc.jar') }
  }
  def user = workspace.newInstance(folder: demo)
  String repository = "<id>files</id><url>${deployed.toURI()}</url>"
  user.edit('pom.xml', '<build>', """<repositories><repository>$repository</repository></repositories>
    <pluginRepositories><pluginRepository>$repository</pluginRepository></pluginRepositories><build>""")
  user.edit('settings.gradle', 'mavenLocal()', "maven { url = '${deployed.toURI()}' }")
  user.edit('build.gradle', 'mavenLocal {', "maven { url = '${deployed.toURI()}';")
  eachFrontEndRunsTheDemo(builtFromClone, files.cli.find { it.name.endsWith('-all.jar') })
} finally {
  outside.deleteDir()
}
true
