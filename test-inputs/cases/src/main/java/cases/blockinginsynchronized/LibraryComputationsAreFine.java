package cases.blockinginsynchronized;

import cn.hutool.core.util.StrUtil;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;

public class LibraryComputationsAreFine {
    private final Map<String, String> receipts = new TreeMap<>();

    public synchronized void sign(String receipt) {
        String digest = Hashing.sha256().hashString(receipt, StandardCharsets.UTF_8).toString();
        String stamp = String.format("%s %s", LocalDate.now(), UUID.randomUUID());
        receipts.put(digest, StrUtil.format("{} {}", stamp, ImmutableList.of(receipt)));
    }
}
