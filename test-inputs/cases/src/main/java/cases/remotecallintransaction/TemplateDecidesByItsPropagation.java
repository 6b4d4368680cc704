package cases.remotecallintransaction;

import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.support.DefaultTransactionDefinition;
import org.springframework.transaction.support.TransactionCallbackWithoutResult;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.client.RestTemplate;

public class TemplateDecidesByItsPropagation {
    private final RestTemplate rates = new RestTemplate();
    private final TransactionTemplate plain;
    private final TransactionTemplate separate;
    private final TransactionTemplate suspending;

    public TemplateDecidesByItsPropagation(PlatformTransactionManager manager) {
        plain = new TransactionTemplate(manager);
        separate = new TransactionTemplate(manager);
        separate.setPropagationBehavior(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
        suspending = new TransactionTemplate(manager);
        suspending.setPropagationBehavior(TransactionDefinition.PROPAGATION_NOT_SUPPORTED);
    }

    public void inOne() {
        plain.execute(status -> rates.getForObject("/rates", String.class)); // expect: RemoteCallInTransaction
        separate.execute(status -> rates.getForObject("/rates", String.class)); // expect: RemoteCallInTransaction
    }

    public void inNone() {
        suspending.execute(status -> rates.getForObject("/rates", String.class));
        suspending.execute(new TransactionCallbackWithoutResult() {
            @Override
            protected void doInTransactionWithoutResult(TransactionStatus status) {
                rates.delete("/rates");
            }
        });
    }

    public void byName(PlatformTransactionManager manager) {
        TransactionTemplate template = new TransactionTemplate(manager);
        template.setPropagationBehaviorName("PROPAGATION_NEVER");
        template.execute(status -> rates.getForObject("/rates", String.class));
    }

    public void byDefinition(PlatformTransactionManager manager) {
        DefaultTransactionDefinition definition = new DefaultTransactionDefinition();
        definition.setPropagationBehavior(Propagation.NOT_SUPPORTED.value());
        new TransactionTemplate(manager, definition).execute(status -> rates.getForObject("/rates", String.class));
    }
}
