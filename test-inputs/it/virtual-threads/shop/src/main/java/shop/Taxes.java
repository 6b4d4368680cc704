package shop;

import rates.Bank;

final class Taxes {
  static final int VAT = Bank.percent("VAT");
}
