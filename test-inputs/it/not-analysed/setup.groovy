basedir.eachDir { module ->
  def sources = new File(module, 'src/main/java')
  sources.mkdirs()
  new File(sources, 'Price.java').text = 'class Price {}\n'
  new File(sources, 'Inbox.java').text =
      'class Inbox { Object letters = new java.util.concurrent.LinkedBlockingQueue<>(); }\n'
}
true
