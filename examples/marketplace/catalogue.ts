export interface Product {
  name: string;
  category: string;
  euros: number;
  colours: string[];
}

export const DEPARTMENTS: Record<string, string[]> = {
  "Living room": ["Lamps", "Vases"],
  Outdoors: ["Tents", "Flasks"],
  Kitchen: ["Mugs", "Kettles"],
};

export const COLOURS: Record<string, string> = { Sage: "#7f9c86", Clay: "#c4714f", Slate: "#4d5d70", Ochre: "#d6a23e" };

export const PRODUCTS: Product[] = [
  { name: "Dune table lamp", category: "Lamps", euros: 79, colours: ["Ochre", "Slate"] },
  { name: "Reed vase", category: "Vases", euros: 32, colours: ["Clay", "Sage"] },
  { name: "Ridge tent", category: "Tents", euros: 240, colours: ["Sage", "Ochre"] },
  { name: "Trail flask", category: "Flasks", euros: 28, colours: ["Slate", "Clay"] },
  { name: "Morning mug", category: "Mugs", euros: 14, colours: ["Clay", "Sage", "Slate"] },
  { name: "Alder stovetop kettle", category: "Kettles", euros: 54, colours: ["Clay", "Sage", "Slate"] },
  { name: "Brook pour-over kettle", category: "Kettles", euros: 68, colours: ["Slate", "Ochre", "Clay"] },
  { name: "Cove whistling kettle", category: "Kettles", euros: 46, colours: ["Ochre", "Sage"] },
];

export const slugOf = (name: string): string => name.toLowerCase().replaceAll(" ", "-");

export interface CartLine {
  product: string;
  colour: string;
}

/** All that happened at the market, which has one shopper. Tests judge the agent by this, not by what it says. */
export interface MarketRecords {
  cart: CartLine[];
  searches: string[];
  /** Each part of the catalogue's menu that was fetched. */
  menuLoads: string[];
}
