import groovy.json.JsonSlurper

/** A test project in which a script does what a user would: edit, commit and build again. */
class Workspace {
  File folder
  File localRepository
  Map<String, String> environment = [:]

  /** Makes the folder a git repository of its own, with everything committed to main. */
  Workspace underGit() {
    file('.gitignore').text = 'target/\nbuild.log\n'
    git 'init --initial-branch=main'
    commit()
    this
  }

  void commit() {
    git 'add --all'
    git '-c user.name=test -c user.email=test@example.com -c commit.gpgSign=false commit -m Edit'
  }

  String git(String arguments) {
    run(['git'] + arguments.tokenize(), true)
  }

  /** The log of a build that must pass. */
  String passes(String arguments) {
    run(maven(arguments), true)
  }

  /** The log of a build that must fail. */
  String fails(String arguments) {
    run(maven(arguments), false)
  }

  File file(String path) {
    new File(folder, path)
  }

  void edit(String path, String from, String to) {
    String text = file(path).getText('ISO-8859-1')
    assert text.contains(from)
    file(path).setText(text.replace(from, to), 'ISO-8859-1')
  }

  /** The one run of a module's SARIF report. */
  Map sarif(String module = '.') {
    def runs = new JsonSlurper().parse(file("$module/target/threadlint/threadlint.sarif"), 'UTF-8').runs
    assert runs.size() == 1
    runs[0]
  }

  /** Each result of a module's SARIF report, as "Rule path". */
  List<String> findings(String module = '.') {
    sarif(module).results.collect { it.ruleId + ' ' + it.locations[0].physicalLocation.artifactLocation.uri }
  }

  private List<String> maven(String arguments) {
    String launcher = System.getProperty('maven.home') + (File.separator == '/' ? '/bin/mvn' : '/bin/mvn.cmd')
    [launcher, '-B', '-Dmaven.repo.local=' + localRepository] + arguments.tokenize()
  }

  /** The output of any command. */
  String run(List<String> command, boolean succeeds) {
    def builder = new ProcessBuilder(command).directory(folder).redirectErrorStream(true)
    builder.environment().remove('GITHUB_ACTIONS')
    builder.environment().putAll(
        [MAVEN_OPTS: '-XX:TieredStopAtLevel=1 -XX:+UseSerialGC', MAVEN_BASEDIR: '.'] + environment)
    def process = builder.start()
    String log = process.inputStream.getText('UTF-8')
    assert (process.waitFor() == 0) == succeeds: command.join(' ') + '\n' + log
    log
  }
}

Workspace
