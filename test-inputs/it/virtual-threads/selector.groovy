System.getenv('JDK25_HOME') != null
