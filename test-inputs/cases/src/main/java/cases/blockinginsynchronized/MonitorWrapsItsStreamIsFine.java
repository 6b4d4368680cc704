package cases.blockinginsynchronized;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;

class MonitorWrapsItsStreamIsFine {
  static final class Encoder {
    private final OutputStream sink;

    Encoder(OutputStream sink) {
      this.sink = sink;
    }

    void put(int code) throws IOException {
      sink.write(code);
    }
  }

  private OutputStream wire;
  private Encoder encoder;

  void attach(Socket socket) throws IOException {
    wire = new BufferedOutputStream(socket.getOutputStream());
    encoder = new Encoder(wire);
  }

  void send(int code) throws IOException {
    synchronized (encoder) {
      encoder.put(code);
      wire.flush();
    }
  }
}
