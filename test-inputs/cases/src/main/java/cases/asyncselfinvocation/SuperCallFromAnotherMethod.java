package cases.asyncselfinvocation;

import java.util.List;
import org.springframework.stereotype.Service;

@Service
public class SuperCallFromAnotherMethod extends CustomerNotifier {
    public void delayed(String orderId) {
        super.notifyCustomer("Order " + orderId + " is late"); // expect: AsyncSelfInvocation
    }

    public void broadcast(List<String> messages) {
        messages.forEach(super::notifyCustomer); // expect: AsyncSelfInvocation
    }
}
