package cases.asyncwithoutexecutor;

import java.util.concurrent.CompletionStage;
import lombok.Delegate;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
public class LombokDelegateIsFine implements CompletionStage<String> {
    @Delegate private final CompletionStage<String> shipment;
}
