// Writes Iberia's map. Run `node scripts/maps/iberia.mjs` in web/ after moving a city.
import { readFileSync, writeFileSync } from "node:fs";
import { bend } from "./bend.mjs";

const here = (path) => new URL(path, import.meta.url);
const { cities } = JSON.parse(readFileSync(here("../../../src/lazaretto/games/iberia/iberia.json"), "utf8"));

// No two links may cross, and every region needs room for its tokens.
const places = {
  "a-coruna": [178, 54],
  "santiago-de-compostela": [128, 114],
  vigo: [136, 186],
  ourense: [250, 146],
  braga: [256, 224],
  porto: [146, 262],
  salamanca: [404, 238],
  coimbra: [226, 318],
  caceres: [346, 326],
  lisboa: [100, 388],
  evora: [218, 412],
  albufeira: [158, 508],
  gijon: [392, 46],
  santander: [540, 50],
  bilbao: [652, 62],
  "san-sebastian": [768, 54],
  pamplona: [822, 116],
  vitoria: [696, 130],
  leon: [380, 130],
  burgos: [584, 138],
  huesca: [926, 146],
  valladolid: [496, 182],
  soria: [676, 204],
  madrid: [596, 274],
  toledo: [476, 322],
  "ciudad-real": [566, 380],
  badajoz: [334, 402],
  jaen: [622, 438],
  cordoba: [482, 448],
  granada: [640, 496],
  sevilla: [380, 484],
  huelva: [272, 492],
  almeria: [752, 546],
  malaga: [540, 542],
  cadiz: [336, 550],
  gibraltar: [440, 568],
  "andorra-la-vella": [1056, 108],
  girona: [1180, 148],
  zaragoza: [842, 204],
  barcelona: [1114, 212],
  tarragona: [996, 266],
  teruel: [834, 284],
  cuenca: [730, 324],
  palma: [1130, 364],
  valencia: [892, 362],
  albacete: [752, 402],
  alicante: [898, 434],
  cartagena: [846, 494],
};

// Ports are pinned to the coast by themselves. Inland cities that were moved far would drag it after them.
const MOVED_FAR = ["braga", "coimbra", "ourense", "toledo", "santiago-de-compostela", "vitoria", "granada"];
const pins = [
  [-9.28, 42.95, 84, 100],
  [-7.7, 43.78, 240, 22],
  [-8.87, 40.2, 122, 318],
  [-9.0, 37.02, 104, 516],
  [-5.6, 36.0, 416, 584],
  [-5.5, 35.85, 424, 612],
  [-3.5, 36.72, 642, 552],
  [0.23, 38.73, 950, 406],
  [3.3, 42.3, 1228, 124],
  [-1.25, 44.6, 826, -40],
  [4.8, 43.4, 1350, 40],
  [3, 36.8, 1200, 560],
  [-0.6, 35.7, 900, 626],
];

const box = [-14, 32, 9, 47];
const map = bend({
  cities: cities.filter((city) => !MOVED_FAR.includes(city.id)),
  places,
  pins,
  width: 1280,
  height: 600,
  box,
  scale: "10m",
  slack: 0.04,
  step: 2,
  detail: 1.6,
});
writeFileSync(here("../../src/games/iberia/map/peninsula.json"), `${JSON.stringify(map)}\n`);
