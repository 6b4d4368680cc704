package cases.threadlocalwithoutremove;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

public class SpringHoldersSetByJob {
    public void mailInvoice(Locale customerLocale, Runnable mail) {
        LocaleContextHolder.setLocale(customerLocale); // expect: ThreadLocalWithoutRemove
        mail.run();
    }

    public Callable<String> inRequest(RequestAttributes request, Callable<String> work) {
        return () -> {
            RequestContextHolder.setRequestAttributes(request); // expect: ThreadLocalWithoutRemove
            String result = work.call();
            RequestContextHolder.resetRequestAttributes();
            return result;
        };
    }
}
