import javax.tools.JavaFileObject
import javax.tools.SimpleJavaFileObject
import javax.tools.ToolProvider

evaluate(new File(basedir, '../../../it/Workspace.groovy').text).newInstance(folder: basedir).underGit()

// Stands in for the Kotlin compiler: a class with a fault, whose source file is Prices.kt.
def source = new SimpleJavaFileObject(URI.create('string:///stock/Prices.kt'), JavaFileObject.Kind.SOURCE) {
  CharSequence getCharContent(boolean ignoreEncodingErrors) {
    'package stock; class Prices { Object pending = new java.util.concurrent.LinkedBlockingQueue<String>(); }'
  }
}
def options = ['--release', '17', '-proc:none', '-d', new File(basedir, 'stock/target/classes').path]
ToolProvider.systemJavaCompiler.getTask(null, null, null, options, null, [source]).call()
