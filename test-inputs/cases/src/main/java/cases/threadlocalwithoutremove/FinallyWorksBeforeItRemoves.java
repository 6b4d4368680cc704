package cases.threadlocalwithoutremove;

import java.io.IOException;
import java.io.Writer;

public class FinallyWorksBeforeItRemoves {
    private static final ThreadLocal<String> EXPORT = new ThreadLocal<>();

    public void export(String id, Runnable work, Writer out) throws IOException {
        EXPORT.set(id); // expect: ThreadLocalWithoutRemove
        try {
            work.run();
        } finally {
            out.flush();
            EXPORT.remove();
        }
    }
}
