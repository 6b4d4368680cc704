package cases.blockinginsynchronized;

import java.lang.reflect.Method;
import org.springframework.web.client.RestTemplate;

public class ReflectiveOverrideHasNoSay {
    private String token;

    public synchronized void renew(Issuer issuer) throws ReflectiveOperationException {
        token = issuer.issue(); // expect: BlockingInSynchronized
    }

    public static class Issuer {
        String issue() throws ReflectiveOperationException {
            throw new IllegalStateException("This token cannot be renewed");
        }
    }

    static class UserIssuer extends Issuer {
        @Override
        String issue() {
            return new RestTemplate().getForObject("/user-token", String.class);
        }
    }

    static class RobotIssuer extends Issuer {
        @Override
        String issue() {
            return new RestTemplate().getForObject("/robot-token", String.class);
        }
    }

    static class PlatformIssuer extends Issuer {
        private Method optionalSdk;

        @Override
        String issue() throws ReflectiveOperationException {
            return (String) optionalSdk.invoke(null);
        }
    }
}
