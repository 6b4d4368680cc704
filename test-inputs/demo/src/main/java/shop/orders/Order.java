package shop.orders;

import lombok.Data;

@Data
public class Order {
  private String id;
  private String sku;
  private int quantity;
  private long cents;
  private String email;
}
