import groovy.json.JsonSlurper

def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath)
String log = new File(basedir, 'build.log').text
def results = { module ->
  new JsonSlurper().parse(project.file("$module/target/threadlint/audit/threadlint.sarif"), 'UTF-8').runs[0].results
}
def jarsWithErrors = { module ->
  results(module).findAll { it.level == 'error' }.collect { it.message.text.split(': ')[0] }.toSet()
}
def oldDrivers = ['org.postgresql:postgresql:42.5.4', 'com.mysql:mysql-connector-j:8.4.0'].toSet()

// The old drivers are reported on their query path, from the call in the sibling module. The build passes all the same.
assert jarsWithErrors('old-drivers') == oldDrivers
['QueryExecutorImpl.execute', 'ClientPreparedStatement.executeQuery'].each { monitor ->
  def found = results('old-drivers').find { it.message.text =~ /Network IO in $monitor while .*, on the query path/ }
  assert found.level == 'error'
  String chain = found.codeFlows[0].threadFlows[0].locations.drop(1).collect { it.location.message.text }.join(' > ')
  assert chain =~ /^Orders.count \(Orders.java:13\) > JdbcTemplate.queryForObject.*Statement.execute.* > $monitor/
  assert found.locations[0].physicalLocation.artifactLocation.uri.endsWith('store/src/main/java/shop/store/Orders.java')
}
assert log.contains('org.postgresql:postgresql:42.5.4 (a direct dependency)')
assert log =~ /HikariCP:[\d.]+ \(brought in by org.springframework.boot:spring-boot-starter-jdbc:3.5.16\)/

// The new ones have no finding at any level, and a test dependency is not audited.
['store', 'new-drivers'].each { module ->
  assert jarsWithErrors(module).isEmpty()
  assert results(module).every { !(it.message.text =~ /^(org.postgresql|com.mysql)/) }
}

// The merged report has each jar's findings once.
assert jarsWithErrors('.') == oldDrivers
assert results('.').size() == results('old-drivers').size()

// With failOn, the bare goal fails for the old drivers alone.
String judged = project.fails('--fail-at-end threadlint:audit -Dthreadlint.failOn=error')
assert judged.contains('threadlint found faults in org.postgresql:postgresql:42.5.4')
assert judged =~ /new-drivers \.+ SUCCESS/
