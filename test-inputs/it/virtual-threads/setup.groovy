new File(basedir, '.git').mkdir() // Reports count paths from here.
true
