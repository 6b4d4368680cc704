package shop;

public interface Billing {
  void charge();
}
