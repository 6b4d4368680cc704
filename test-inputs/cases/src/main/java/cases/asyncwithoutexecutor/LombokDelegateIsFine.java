package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletionStage;
import lombok.RequiredArgsConstructor;
import lombok.experimental.Delegate;

@RequiredArgsConstructor
public class LombokDelegateIsFine implements CompletionStage<String> {
    @Delegate private final CompletionStage<String> shipment;
}
