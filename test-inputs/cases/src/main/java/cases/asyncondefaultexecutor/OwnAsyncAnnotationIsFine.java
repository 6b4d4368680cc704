package cases.asyncondefaultexecutor;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

public class OwnAsyncAnnotationIsFine {
    @Async
    public void acknowledge(String message) {
        System.out.println(message);
    }

    @Retention(RetentionPolicy.SOURCE)
    @interface Async {
    }
}
