import java.util.concurrent.CompletableFuture;
import org.apache.dubbo.config.ReferenceConfig;
import org.apache.dubbo.config.annotation.DubboReference;
import org.apache.dubbo.config.spring.ReferenceBean;
import org.apache.dubbo.rpc.RpcContext;
import org.apache.dubbo.rpc.service.GenericService;

class Dubbo {
  interface Billing {
    String charge();
    CompletableFuture<String> chargeLater();
  }
  interface Stock { void reserve(); }
  interface Mail { void send(); }
  interface Local { void run(int times); }

  @DubboReference Billing billing;
  Stock stock;
  final Mail mail = new ReferenceConfig<Mail>().get();

  @DubboReference
  ReferenceBean<Stock> stock() { return new ReferenceBean<>(); }

  synchronized void blocking(GenericService any) {
    billing.charge(); // finding: HTTP call
    stock.reserve(); // finding: HTTP call
    mail.send(); // finding: HTTP call
    any.$invoke("a", null, null); // finding: HTTP call
  }

  synchronized void safe(GenericService any, Local local) {
    billing.chargeLater();
    billing.toString();
    any.$invokeAsync("a", null, null);
    local.run(1);
    RpcContext.getClientAttachment().setAttachment("a", "b");
  }
}
