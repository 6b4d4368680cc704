package cases.unmanagedthread;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.springframework.stereotype.Service;

public class BeanByComposedAnnotation {
    @Service
    @Retention(RetentionPolicy.RUNTIME)
    public @interface UseCase {
    }

    @UseCase
    public static class CloseAccount {
        public void close(Runnable erasure) {
            var eraser = new Thread(erasure); // expect: UnmanagedThread
            eraser.start();
        }
    }
}
