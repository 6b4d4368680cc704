package shop;

import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Address {
  String street;
}
