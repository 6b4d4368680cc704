def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath).underGit()
def summary = project.file('target/summary.md')
project.environment = [GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: summary.path]
def annotations = { String log -> log.readLines().findAll { it.contains('::error') } }
project.git 'checkout -b topic'

// An old finding in a file that the branch edits elsewhere is reported, and passes.
project.edit 'shop/src/main/java/shop/Backlog.java', 'class Backlog {', 'final class Backlog {'
project.commit()
String log = project.passes 'compile -Dthreadlint.since=main'
assert annotations(log) == []
assert project.findings() == ['UnboundedQueue shop/src/main/java/shop/Backlog.java']
assert summary.text.count('## threadlint: Passed') == 1

// A callee in another module starts to block: its untouched caller fails.
project.edit 'gateway/src/main/java/gateway/Gateway.java', 'Thread.onSpinWait()', 'Thread.sleep(100)'
project.commit()
log = project.fails 'compile -Dthreadlint.since=main'
assert log.contains('New: 1 error, 0 warnings. Accepted: 1 in unchanged code.')
assert annotations(log).size() == 1
assert annotations(log)[0].startsWith('::error file=shop/src/main/java/shop/Router.java,line=9,')
assert summary.text.count('## threadlint: Found faults') == 1

// A fault that comes of a deleted line fails.
project.edit 'shop/src/main/java/shop/Tenants.java', '      TENANT.remove();\n', ''
log = project.fails 'compile -Dthreadlint.since=HEAD -Dthreadlint.failOn=warning'
assert log =~ /Tenants.java:\[7,\d+] \[ThreadLocalWithoutRemove]/
assert log.contains('found faults in shop: ') && log.contains('Accepted: 2 in unchanged code.')

// A shallow clone is told what it lacks.
project.git "clone --depth=1 --no-single-branch ${basedir.toPath().toUri()} target/shallow"
log = project.fails 'compile -f target/shallow -Dthreadlint.since=origin/main -Dthreadlint.failOn=never'
assert log =~ /could not analyse .* shallow clone.*fetch-depth: 0/
