package cases.threadlocalwithoutremove;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.MDC;

public class TestLifecycleIsFine {
    @BeforeEach
    void signIn() {
        TenantContext.set("acme");
        MDC.put("test", "pricing");
    }

    @AfterEach
    void signOut() {
        TenantContext.clear();
        MDC.clear();
    }

    @Test
    void seesTheTenant() {
        Assertions.assertEquals("acme", TenantContext.get());
    }
}
