# The first sign is the one that we write. A sign that several share means the population's own currency, or
# else the first here.
USD: $, US$, USD, dollar, dollars, US dollars, U.S. dollars, bucks
EUR: €, EUR, euro, euros
GBP: £, GBP, pounds sterling, British pounds, quid
CAD: $, C$, CA$, CAD, dollar, dollars, Canadian dollars
AUD: $, A$, AU$, AUD, dollar, dollars, Australian dollars
NZD: $, NZ$, NZD, dollar, dollars, New Zealand dollars
SGD: $, S$, SGD, dollar, dollars, Singapore dollars
HKD: $, HK$, HKD, dollar, dollars, Hong Kong dollars
JPY: ¥, JPY, yen
CNY: ¥, CNY, RMB, yuan, renminbi
INR: ₹, INR, Rs, Rs., rupee, rupees
PKR: PKR, Rs, Rs., rupee, rupees
KRW: ₩, KRW
MXN: $, MX$, MXN, peso, pesos
ARS: $, ARS, peso, pesos
CLP: $, CLP, peso, pesos
COP: $, peso, pesos
PHP: ₱, peso, pesos
BRL: R$, BRL, reais
CHF: CHF, francs, Swiss francs
SEK: SEK, kr, kronor
NOK: NOK, kr, kroner
DKK: DKK, kr, kroner
PLN: PLN, zł, zloty, zlotys
CZK: CZK, koruna
HUF: HUF, forint, forints
RUB: ₽, rubles, roubles
UAH: ₴, UAH, hryvnia
TRY: ₺, lira
ILS: ₪, ILS, shekels
AED: AED, dirham, dirhams
SAR: SAR, riyal, riyals
EGP: EGP, Egyptian pounds
ZAR: ZAR, rand
NGN: ₦, NGN, naira
KES: KES, KSh, shillings
GHS: ₵, GHS, cedis
THB: ฿, THB, baht
VND: ₫, VND
IDR: Rp, IDR, rupiah
MYR: RM, MYR, ringgit
BDT: ৳, BDT, taka
