// In another locale this JVM cannot name the files.
System.getProperty('sun.jnu.encoding') == 'UTF-8'
