package stock

class Prices {
  val pending: Any = java.util.concurrent.LinkedBlockingQueue<String>()
}
