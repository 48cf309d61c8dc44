import { asWindowseat } from "./support/contenders.ts";
import { overStdio, windowseat } from "./support/servers.ts";
import { serveSite } from "./support/site.ts";
import { median } from "./support/figures.ts";
using site = await serveSite({ "/": "<!doctype html><title>Ready</title><h1>Ready when you are</h1>" });
const V=process.argv.slice(2); const T=V.map(()=>[]), A=V.map(()=>[]);
for (let i=0;i<10;i++) for (const [k,v] of V.entries()){
const p=windowseat("mcp"); p.env.TRY=v;
const t=performance.now();
await using s=await overStdio(p); const a=performance.now()-t;
await asWindowseat(s.client).open(site.url); if(i){A[k].push(a);T[k].push(performance.now()-t);}
}
V.forEach((v,k)=>console.log(v,Math.round(median(A[k])),Math.round(median(T[k]))));
