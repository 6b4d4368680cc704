def workspace = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
def builtFromClone = new File(basedir, 'repository-of-clone')
def deployed = new File(basedir, 'deployed')
def runsTheGate = { File localRepository ->
  new File(basedir, 'target').deleteDir()
  String log = workspace.newInstance(folder: basedir, localRepository: localRepository).fails('compile')
  assert log.contains('Inbox.java:[7,') && log.contains('threadlint found faults')
}

// From a clone of what is committed, into an empty local repository.
String origin = new File(basedir, '../../../..').canonicalFile.toPath().toUri()
workspace.newInstance(folder: basedir).git "clone $origin clone"
workspace.newInstance(folder: new File(basedir, 'clone'), localRepository: builtFromClone)
    .passes "-Dquick -Dmaven.test.skip -Prelease -pl maven-plugin -am deploy -DaltDeploymentRepository=files::${deployed.toURI()}"
runsTheGate(builtFromClone)

// From the deployed files alone.
['annotations', 'checks', 'maven-plugin'].each { module ->
  List<String> names = []
  new File(deployed, "dev/threadlint/threadlint-$module").eachFileRecurse { names << it.name }
  assert names.any { it.endsWith('-sources.jar') } && names.any { it.endsWith('-javadoc.jar') }
}
def pom = new File(basedir, 'pom.xml')
pom.text = pom.text.replace('<build>', """<pluginRepositories>
  <pluginRepository><id>files</id><url>${deployed.toURI()}</url></pluginRepository>
</pluginRepositories><build>""")
runsTheGate(new File(basedir, 'empty-repository'))
true
