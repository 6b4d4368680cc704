def project = evaluate(new File(basedir, '../../../it/Workspace.groovy').text)
    .newInstance(folder: basedir, localRepository: localRepositoryPath).underGit()
def file = project.file('threadlint-baseline.txt')
def members = { file.readLines().findAll { it =~ /^(main|test) / }.collect { it.tokenize('|')[1].trim() } }
String backlog = 'src/main/java/shop/Backlog.java'

// The bound checks let the baseline be written, for main and test sources.
assert members() == ['shop.Backlog#open()', 'shop.Outbox#open()', 'shop.Recorder#open()']
String written = file.text

// Moved and reformatted code stays accepted. A fixed finding only warns, and check writes nothing.
project.edit backlog, '  Queue<String> open() {', '\n  int size;\n\n  Queue<String>\n  open()\n  {'
project.edit backlog, 'new LinkedBlockingQueue<>()', 'new\n LinkedBlockingQueue< >( )'
project.edit 'src/main/java/shop/Outbox.java', '<>()', '<>(100)'
String log = project.passes 'test-compile'
assert log =~ /WARNING.* threadlint-baseline.txt has 1 stale entry/
assert project.findings() == []
assert file.text == written

// A second identical fault in the method fails.
project.edit backlog, 'return', 'Queue<String> spare = new LinkedBlockingQueue<>();\n return'
assert project.fails('compile').contains('threadlint found faults in baseline: 1 error')

// A misspelt switch must not accept the new fault.
assert project.fails('threadlint:baseline -Dthreadlint.prune=yes').contains("threadlint.prune is 'yes'")

// Pruning main drops what is fixed, accepts nothing new and keeps the entries of tests.
project.passes 'compile threadlint:baseline -Dthreadlint.prune -Dthreadlint.tests=false'
assert file.readLines() == written.readLines().findAll { !it.contains('Outbox') }
String pruned = file.text

// Entries that a run did not look for stay.
project.passes 'threadlint:baseline -Dmaven.test.skip -Dthreadlint.excludes=**/Backlog.java'
assert file.text == pruned

// So do those that were written under an option.
project.edit 'src/main/java/shop/Outbox.java', 'new LinkedBlockingQueue<>(100)', 'new java.util.concurrent.ConcurrentLinkedQueue<>()'
project.passes 'compile threadlint:baseline -Dthreadlint.concurrentQueues'
assert members().contains('shop.Outbox#open()')
assert project.passes('threadlint:baseline -Dthreadlint.prune').contains('(0 added, 0 dropped)')

// A note counts only under failOn=note, and only there does the baseline take it.
project.file('src/main/java/shop/Shelf.java').text = '''package shop;
public class Shelf {
  private Object lock = new Object();
  public void setLock(Object lock) { this.lock = lock; }
  void read() { synchronized (lock) {} }
}'''
log = project.passes 'compile threadlint:check -Dthreadlint.failOn=warning -Dthreadlint.showNotes'
assert log.contains('Only suspected: ') && log.contains('Only noted: 1.')
assert project.passes('threadlint:baseline -Dthreadlint.failOn=note').contains('(1 added, 0 dropped)')
