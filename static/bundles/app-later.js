import{$ as Gt,A as Re,B as je,Ba as Vt,C as Ge,Ca as Pe,D as U,Da as X,E as Ct,Ea as Ie,F as Pt,Fa as De,Ha as fe,I as Q,Ia as Yt,J as re,K as Tt,L as ue,La as Jt,M as V,Ma as Xt,N as B,Na as Zt,O as Mt,Oa as Z,P as At,Pa as en,Q as $t,Qa as ge,R as L,Ra as tn,S as Y,Sa as Te,T as _t,U as He,Ua as ee,V as Ot,Va as te,W as Lt,Wa as j,X as ze,Y as Ee,Ya as ne,Z as Nt,Za as nn,_ as Rt,_a as A,aa as zt,b as _,ba as Et,bb as be,ca as It,cb as an,d as bt,da as Dt,db as F,e as yt,ea as Ce,eb as N,f as o,fa as C,fb as Ke,g as T,ga as Bt,h as y,ha as Ft,hb as le,i as xt,ib as on,j as O,ja as Ht,k as Se,ka as k,kb as sn,l as M,la as he,m as ce,mb as rn,n as D,na as Kt,nb as ln,p as wt,pa as J,pb as ae,q as vt,qa as P,r as Le,ra as ie,s as kt,sa as t,t as se,u as z,v as me,va as Wt,w as Ne,wa as qt,x as St,y as jt,ya as Ut,z as S,za as Qt}from"./app-chunk.js";var dn=`/* Bonuses and penalties: the pad's step for one, its arithmetic, and their marks on the sheet. */
.adjusting {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  justify-content: space-between;
}
.adjusting-body {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 8px 0;
}
.adjusting .pad-foot {
  position: sticky;
  bottom: 0;
  flex-wrap: wrap;
  background: var(--paper);
}
.adjusting-head,
.given {
  display: flex;
  gap: 6px;
  align-items: center;
  justify-content: space-between;
}
.adjusting-head h3 {
  min-width: 0;
  padding: 4px 0;
  font-size: min(1rem, 7vw);
  outline: none;
}
/* Only a tight pad, which shows one player at a time, needs a way to the next. */
.pad:not([data-room="tight"]) .adjusting-head .button {
  display: none;
}
.adjusting-head .icon {
  transform: scaleX(-1);
}
.given {
  padding-left: 12px;
  border-radius: var(--radius);
  background: var(--gold-wash);
}
.given b {
  min-width: 0;
}
.adjusting .recent {
  gap: 4px;
}
.adjusting .recent .button {
  flex: 1 1 auto;
  padding: 2px 10px;
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}
.adjusting .switch .button {
  flex-direction: column;
  gap: 0;
}
.adjusting .switch small {
  font-weight: 400;
}
.adjusting-fields {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.adjusting .field {
  flex: 1 1 5.5rem;
  gap: 0;
}
.adjusting .field + .field {
  flex: 4 1 10rem;
}
.adjusting label {
  font-size: 0.875rem;
}
[data-sign] {
  position: relative;
}
[data-sign]::before {
  position: absolute;
  top: 50%;
  left: 0.7em;
  content: attr(data-sign);
  font-weight: 700;
  transform: translateY(-50%);
}
[data-sign] input {
  padding-left: 1.7em;
}
@media screen and (min-width: 520px) and (max-height: 499px) {
  .adjusting {
    grid-row: 1 / 3;
  }
}

#pad-sum.worked {
  display: flex;
  justify-content: center;
  font-size: min(1.375rem, 6.5vw);
}
#pad-sum.worked u {
  min-width: 2ch;
}

.adjusted::before,
.adjustment-notes li::before {
  color: var(--red);
  content: "*";
  font-weight: 700;
}
.adjusted::before {
  position: absolute;
  top: 0;
  left: min(50% + 1.15em, 100% - 0.5em);
  pointer-events: none;
}
.adjustment-notes {
  padding: 6px 12px 0;
  color: var(--soft);
  font-size: 0.8125rem;
  list-style: none;
}
.adjustment-notes li::before {
  margin-right: 4px;
}
`;var pn=`/* A finished game: the podium, tonight's tally and the summary. */
.ending {
  overflow: hidden;
  background:
    radial-gradient(circle at 50% 58%, #e5b43838, #14432e00 34%, #14432e 72%),
    repeating-conic-gradient(at 50% 58%, #1c573c 0 7.5deg, #14432e 0 15deg) var(--felt);
  text-align: center;
}
.hero.ending > div {
  display: block;
  padding: 0;
}
.ending .leave,
.ending #undo {
  position: absolute;
  top: 0;
  margin: 0;
}
.ending #undo {
  right: 0;
}
.ending #undo.button {
  padding: 0 12px;
  border: 0;
  background: none;
  color: inherit;
  font-size: min(0.875rem, 6vw);
}
.ending #undo .icon {
  display: none;
}
.ending #now {
  display: flex;
  flex-direction: column-reverse;
}
.ending .progress {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.6em;
  align-content: center;
  justify-content: center;
  min-height: 44px;
  padding: 0 max(68px, 4.2em);
  font-size: min(0.8125rem, 6vw);
}
/* Undo is a longer word in other languages. The line stays centred for as long as it has room. */
.ending .progress:not(:lang(en)) {
  padding: 0 var(--undo) 0 clamp(44px, 100vw - var(--undo) - 10.4em, var(--undo));
  --undo: 7.6em;
}
.ending .progress:lang(de) {
  --undo: 9.1em;
}
.hero.ending h2 {
  max-width: 100%;
  padding: 0 12px;
  color: #f5cf63;
  font: 700 min(2.375rem, 10vw) / 1.1 var(--serif);
}
.hero #story {
  min-height: 1.6em;
  padding: 4px 12px 0;
  color: var(--on-felt);
  font-size: 0.875rem;
  text-wrap: balance;
}
.podium {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  justify-content: center;
  padding: 26px 0 0;
  font-size: min(1rem, 5.5vw);
  list-style: none;
}
.podium li {
  min-width: 0;
  display: flex;
  gap: 4px;
  align-items: center;
}
.step {
  flex-direction: column;
  width: 29%;
  margin: 0 2px;
}
.step:nth-child(2) {
  order: -1;
}
.step .name {
  max-width: calc(100% + 12px);
  font-size: min(0.875em, 4.3vw);
  letter-spacing: -0.02em;
  line-height: 1.1;
}
.step .result {
  display: grid;
  gap: 0.15em;
  align-content: center;
  width: 100%;
  height: 3.25em;
  border-radius: 12px 12px 0 0;
  background: linear-gradient(#fffdf6, #0000) #e6dcc2;
  color: var(--on-gold);
  font-weight: 700;
  line-height: 1.1;
}
.step .result b {
  color: inherit;
}
.place-2 .result {
  height: 4.25em;
}
.place-1 .result {
  gap: 0.55em;
  height: 5.5em;
  background: linear-gradient(#f7d670, #0000) #dca72a;
}
.step .player-chip {
  font-size: 1.1em;
}
.place-1 .player-chip {
  font-size: 1.5em;
}
.place-1 .total {
  font-size: 2.125em;
}
.step .total.long {
  font-size: 1.375em;
}
.podium .rest {
  width: 100%;
  padding: 5px max(16px, 50% - 130px);
  background: var(--felt-deep);
  text-align: left;
}
.rest .result {
  display: contents;
}
.rest .rank {
  order: -1;
  width: 2.4em;
  color: var(--on-felt-soft);
}
.rest .player-chip {
  margin-right: 4px;
  font-size: 0.625em;
}
.rest .name {
  flex: 1;
  min-width: 0;
  font-size: 0.875em;
}
.rest .total {
  font-size: 1em;
}

.summary {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding: 4px 12px;
}
.tonight,
.tonight ul,
.tonight li {
  display: flex;
  flex-wrap: wrap;
  gap: 6px 14px;
  align-items: center;
}
.tonight {
  justify-content: space-between;
  padding: 8px 12px;
  border-radius: 16px;
  background: var(--line);
}
.tonight h3 {
  font-size: 1rem;
}
.tonight small {
  display: block;
  font-size: 0.75rem;
  font-weight: 400;
}
.tonight ul {
  padding: 0;
}
.tonight li {
  gap: 5px;
  font-size: 1.125rem;
}
.tonight .player-chip {
  font-size: 0.6875rem;
}
.summary table {
  border-collapse: collapse;
  font-size: min(1rem, 5vw);
}
/* Longer headings must leave room for a long name. */
.summary table:not(:lang(en)) {
  font-size: min(1rem, 4.4vw);
}
.summary tbody th:not(:lang(en)) {
  width: 45%;
}
.summary th,
.summary td {
  padding: 6px 2px 6px 8px;
  border-bottom: 1px solid var(--line);
  text-align: right;
}
.summary thead th {
  color: var(--soft);
  font-size: 0.75em;
  line-height: 1.15;
}
.summary tr > :first-child {
  padding-left: 2px;
  text-align: left;
  word-break: break-word;
}

@media screen {
  /* What is waiting to be saved may change the result, so its banner comes before the chart. */
  [data-tab="scores"] .record.final {
    order: 2;
  }
  [data-tab="scores"] .ending ~ .actions {
    order: 3;
  }
  [data-tab="sheet"] .ending #story {
    padding-bottom: 12px;
  }
  #share-picture {
    font-size: 0.9375rem;
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  #game .ending {
    grid-area: 1 / 2;
    margin: 24px 12px 0;
    border-radius: 20px;
  }
  #game .record.final,
  #game .final .sheet {
    grid-row-start: 1;
    margin-top: 20px;
  }
}
`;var cn=`/* Finish now and Pause in the game menu, and the question about a tie-break. */
.finishing {
  padding: 8px 14px 12px;
}
.finishing > b {
  font-weight: 600;
}
.finishing .row {
  margin-top: 8px;
}
.finishing .button,
.tie-break .button {
  flex: 1 1 auto;
  padding: 4px 8px;
}
.notice.tie-break {
  display: grid;
  gap: 6px;
  padding: 8px;
  background: var(--gold-wash);
  font-size: 0.875rem;
  text-align: center;
}
.tie-break .player-chip {
  font-size: 0.75em;
}
@media print {
  .notice.tie-break {
    display: none;
  }
}
`;var mn=`/* One player's card in a game. */
.player-card {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 14px;
  align-items: center;
  padding-top: 20px;
}
.player-card .player-chip {
  font-size: 20px;
}
.player-card p {
  flex: 1 1 6em;
  min-width: 0;
}
.player-card p b {
  display: block;
  font-size: 1.25rem;
}
.player-card .total {
  font-size: min(2.25rem, 18vw);
}
.against .night tbody th > span {
  flex-wrap: wrap;
}
.against .night {
  font-size: min(1em, 4.6vw, 20px);
}
.against .panel {
  padding: 12px;
}
.needed {
  padding: 14px;
  border-radius: 16px;
}
.page .needed h2 {
  color: #f5cf63;
  font-size: 0.875rem;
}
.needed p {
  font: 700 min(1.25rem, 9vw) / 1.3 var(--serif);
}
`;var un=`/* The race chart. Labels hang outside the plot, in its margins. */
.chart {
  overflow: hidden;
  color: var(--soft);
  font-size: min(0.8125rem, 4.6vw);
  break-inside: avoid;
}
.chart svg {
  flex: none;
  overflow: visible;
  fill: var(--seat, var(--accent));
}
.plot {
  display: block;
  width: calc(100% - 9.4em);
  height: 10.5em;
  margin: 1.1em 0 2em 2.7em;
}
.plot .level {
  stroke: var(--line);
}
.plot .axis {
  font-size: 0.9em;
  fill: var(--soft);
}
.chart .trail,
.chart .pointer,
.chart .joined,
.chart .left {
  fill: none;
  stroke: var(--seat, var(--accent));
  stroke-width: 1.5;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.race figcaption b {
  color: var(--ink);
  font-size: 1.2em;
}
.race polygon {
  opacity: 0.1;
}
.race .leader .trail {
  stroke-width: 3.5;
}
.race .faint .trail {
  opacity: 0.35;
}
.race .pointer {
  stroke-width: 1;
}
.race .joined {
  fill: var(--paper);
}
.race .name {
  font-weight: 700;
}
.race p {
  display: flex;
  gap: 8px;
  align-items: center;
}
.dash-1 .trail {
  stroke-dasharray: 9 5;
}
.dash-2 .trail {
  stroke-dasharray: 0.1 5;
}
.dash-3 .trail {
  stroke-dasharray: 11 5 0.1 5;
}
.dash-4 .trail {
  stroke-dasharray: 3 5;
}
.dash-5 .trail {
  stroke-dasharray: 16 5;
}
.dash-6 .trail {
  stroke-dasharray: 6 4 0.1 4 0.1 4;
}
.dash-7 .trail {
  stroke-dasharray: 2 9;
}
@media (min-width: 600px) {
  .plot {
    height: 14em;
  }
}
`;var hn=`/* The score sheet. The script splits one that is too wide, so no column is ever cut off. */
.sheet .switch {
  flex-wrap: wrap;
  margin: 10px 8px 2px;
}
.grid {
  width: 100%;
  border-collapse: collapse;
  font-size: 0.9375rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
}
.grid + .grid {
  margin-top: 20px;
}
.grid.crowded {
  font-size: 0.8125rem;
  letter-spacing: -0.04em;
}
.grid th,
.grid td {
  position: relative;
  padding: 0;
  border-bottom: 1px solid var(--line);
  white-space: nowrap;
}
.grid thead th {
  padding-bottom: 2px;
  vertical-align: bottom;
}
.grid thead th + th {
  width: 1000px;
}
.grid:not(.crowded) thead th + th {
  min-width: 44px;
}
.grid.crowded thead th + th {
  min-width: 34px;
}
.grid .player-chip {
  display: flex;
  margin: auto;
  font-size: 0.625rem;
}
/* A heading takes the width that the numbers leave, and never widens its column. */
.heading {
  display: block;
  width: 0;
  min-width: 100%;
  overflow: hidden;
  font-size: 0.75rem;
  letter-spacing: -0.04em;
  text-overflow: ellipsis;
}
.grid tr > :first-child {
  min-width: 40px;
  color: var(--soft);
  font-size: min(0.6875rem, 15px);
  letter-spacing: 0;
}
.grid thead tr > :first-child,
.grid .starts th,
.grid tfoot tr > th {
  font-size: min(0.625rem, 14px);
  line-height: 1.1;
}
.grid th i {
  display: inline-block;
  width: 1.45em;
  border-radius: 3px;
  background: var(--card-face);
  box-shadow: 0 0 0 1px var(--edge);
  color: var(--card-red);
  text-align: center;
  font-style: normal;
  letter-spacing: -0.06em;
}
.times {
  display: block;
  color: var(--ink);
}
.grid tbody th {
  padding-right: 3px;
  text-align: right;
}
.grid td {
  height: 29px;
}
.grid td > a {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 28px;
  padding: 0 1px;
  color: inherit;
  text-decoration: none;
  outline-offset: -3px;
}
.sheet .out {
  background: var(--green-wash);
  color: var(--accent);
  font-weight: 700;
}
.sheet .dealt::after {
  position: absolute;
  top: 3px;
  bottom: 3px;
  left: 50%;
  width: 2.9em;
  max-width: 100%;
  border: 1.5px solid var(--gold);
  border-radius: 1em;
  content: "";
  transform: translateX(-50%);
  pointer-events: none;
}
.sheet .absent {
  background: repeating-linear-gradient(135deg, transparent 0 5px, var(--line) 5px 6px);
}
.grid tfoot th,
.grid tfoot td {
  height: 30px;
  padding: 0 1.5px;
  border-top: 2px solid var(--ink);
  font-weight: 700;
}
.grid.crowded tfoot td {
  font-size: 0.75rem;
}
/* The legend under the sheet. */
.legend {
  padding: 6px 12px;
  color: var(--soft);
  font-size: 0.8125rem;
  text-align: center;
}
.legend i {
  position: relative;
  display: inline-block;
  width: 2em;
  height: 1.7em;
  margin-left: 4px;
  font-style: normal;
  line-height: 1.7;
  vertical-align: middle;
}
.legend span {
  display: block;
}
@media (hover: hover) {
  .grid td a:hover {
    background: var(--gold-wash);
  }
}
@media screen and (min-width: 360px) and (min-height: 720px) {
  .grid:not(.crowded) {
    font-size: 1.0625rem;
  }
  .grid td > a {
    min-height: 33px;
  }
  .grid td {
    height: 34px;
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  .sheet .switch {
    margin-top: 0;
  }
  .heading {
    font-size: 0.875rem;
  }
  .grid.grid {
    font-size: 1rem;
  }
  .grid td,
  .grid td > a {
    height: 30px;
    min-height: 0;
  }
}
@media print {
  #standings {
    display: none;
  }
  .grid th,
  .grid td {
    border: 1px solid #999;
  }
  .grid td,
  .grid td > a {
    height: 22px;
    min-height: 0;
  }
  .heading {
    display: none;
  }
  .grid thead .unseen {
    position: static;
    clip-path: none;
    white-space: normal;
  }
}
`;var fn=`/* Lists of games, built on page.css's menu. */
.games form {
  padding: 0 14px 12px;
}
.games .past {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  padding: 10px 10px 12px 14px;
  font-weight: 400;
}
.past::after {
  position: absolute;
  top: 16px;
  right: 16px;
}
.past .when,
.past .results,
.past .note {
  color: var(--soft);
  font-size: 0.875rem;
}
.past .outcome,
.past .results {
  display: flex;
  flex-wrap: wrap;
  gap: 0 14px;
  align-items: baseline;
  word-break: break-word;
}
.past .results {
  gap: 5px 10px;
  margin-top: 3px;
}
.past .results > span {
  display: flex;
  gap: 5px;
  align-items: center;
}
.past .player-chip {
  font-size: 10px;
}
.past .results b {
  white-space: nowrap;
  color: var(--ink);
  font-weight: 600;
}
.past .results .won,
.past .results .won b {
  color: var(--accent);
}
.past .when {
  padding-right: 18px;
}
.past .note {
  font-style: italic;
}
.past .unfinished {
  font-weight: 600;
}
.past .under-way::before {
  display: inline-block;
  width: 10px;
  height: 10px;
  margin-right: 7px;
  border-radius: 50%;
  background: var(--gold);
  content: "";
}
`;var gn=`/* A group's page. */
a.playing.felt {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 12px;
  align-items: center;
  padding: 14px;
  border-radius: 16px;
  color: var(--on-felt-soft);
  font-size: 0.9375rem;
  text-decoration: none;
}
.playing.felt .crown {
  width: 44px;
  color: var(--gold);
  fill: currentColor;
}
.playing.felt .totals > span {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  align-items: center;
}
.playing.felt .totals > span,
.playing.felt bdi {
  min-width: 0;
}
.playing.felt .totals b {
  flex: none;
}
.playing.felt .player-chip {
  font-size: 10px;
}
.playing.felt b {
  color: var(--on-felt);
}
.playing.felt > span > b {
  display: block;
  font-size: 1.125rem;
}
.playing.felt .totals {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 16px;
}
.playing.felt .totals,
.playing.felt .button {
  grid-column: 1 / -1;
}
/* One of several tables: its players in a list, with its QR code beside them, or below if names are long. */
a.playing.table {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}
.playing.table > span:first-of-type {
  flex: 1 1 calc(100% - 80px);
}
.playing.felt.table .totals {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  min-width: min(100%, 7rem);
  gap: 6px;
  line-height: 1.15;
}
.playing.table .totals b {
  margin-left: auto;
}
.playing.table img {
  border-radius: 8px;
  background: #fff;
}
`;var bn=`/* New game: the players, their seats and the rules. */
#lineup {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 14px;
}
#problem:empty,
#chips:empty,
#busy:empty {
  display: none;
}
.chip {
  max-width: 100%;
  border-radius: 22px;
  word-break: break-word;
}
.chip[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--paper);
}
.seats {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 0;
  list-style: none;
}
.seats li {
  display: flex;
  gap: 6px;
  align-items: center;
}
.seats .choice {
  flex: 1;
  min-width: 0;
  line-height: 1.2;
}
.seats b {
  font-weight: 600;
}
.seats small {
  color: var(--soft);
  white-space: nowrap;
}
.seats input:not(:checked) + span small {
  display: none;
}
.seats .button {
  flex: none;
  padding: 0;
  font-size: 1.25rem;
}
.draw {
  gap: 6px;
  margin-top: 6px;
  line-height: 1.2;
}
.rules-row {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0 14px;
}
.rules-row > button {
  min-height: 48px;
  padding: 4px 0;
  border: 0;
  background: none;
  text-align: left;
  cursor: pointer;
}
.rules-row u {
  color: var(--accent);
  font-weight: 700;
  text-underline-offset: 3px;
}
.rules-row > .button {
  margin: 4px 0 14px;
}
.starting-bar {
  display: grid;
  gap: 10px;
  position: sticky;
  bottom: 0;
  margin: 0 -16px -32px;
  padding: 8px 16px max(8px, env(safe-area-inset-bottom));
  background: var(--paper);
}
#crowded {
  gap: 8px;
  text-align: center;
}
html {
  scroll-padding-bottom: 76px;
}
`;var yn=`/* The guide’s choice of rules. */
.other-rules ul {
  padding: 4px 0 0;
  list-style: none;
}
.other-rules li {
  max-width: 100%;
}
.other-rules .button {
  display: block;
  padding: 12px;
}
.other-rules [aria-current] {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--paper);
}
`;var xn=`/* Tapping cards, for the counter and the meld checker. Nothing above the keys changes height, so they stay put. */
.picker {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  margin-top: -6px;
}
/* The bar, the cards and their controls grow little with the text, so that the keys stay on the screen. */
.bar.small h1 {
  font-size: min(1.375rem, 7vw);
}
.bar.small p {
  font-size: min(0.875rem, 4.4vw);
}
.which-hand {
  display: flex;
  gap: 8px;
  font-size: max(16px, min(1rem, 5.5vw));
}
.which-hand select {
  padding-right: 0;
  padding-left: 6px;
}
.which-hand .button {
  flex: none;
  padding: 4px 8px;
}
.tray {
  display: flex;
  height: 64px;
  padding: 4px 6px;
  overflow: auto;
  border-radius: var(--radius);
}
.counter .tray {
  flex-wrap: wrap;
  height: clamp(64px, 100vh - 28rem, 120px);
}
.tray:empty::before {
  margin: auto;
  padding: 0 12px;
  color: var(--on-felt-soft);
  content: attr(data-empty);
  font-size: min(0.875rem, 4.4vw);
  line-height: 1.15;
  text-align: center;
}
.tray button {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  min-width: 44px;
  height: 56px;
  padding: 0;
  border: 0;
  background: none;
  outline-offset: -2px;
  cursor: pointer;
}
.sum {
  display: flex;
  gap: 8px;
  align-items: center;
  justify-content: flex-end;
  font-variant-numeric: tabular-nums;
}
.sum [data-terms] {
  max-height: 2.5rem;
  overflow: hidden;
  color: var(--soft);
  font-size: min(0.875rem, 6vw);
  line-height: 1.25rem;
  text-align: right;
}
.sum strong {
  flex: none;
  font-size: 2rem;
  line-height: 1.25;
}

.keys {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 1fr));
  gap: 2px;
  --card: min(13vw, 64px);
}
.key {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: 44px;
  padding: 2px 0;
  border: 0;
  border-radius: 10px;
  background: none;
  cursor: pointer;
  -webkit-tap-highlight-color: transparent;
  -webkit-user-select: none;
  user-select: none;
}
.key:active {
  filter: brightness(0.85);
}
.key.take-back {
  grid-column-end: -1;
  margin: 2px;
  background: var(--line);
}
.key small {
  position: absolute;
  bottom: 0;
  left: calc(50% + var(--card) * 0.2);
  min-width: 1.5em;
  padding: 0 3px;
  border-radius: 1em;
  background: var(--felt);
  color: var(--on-felt);
  font-size: min(0.75rem, 4.5vw);
  font-weight: 700;
}

.counter .notice {
  margin-bottom: 6px;
}

@media (min-width: 720px) {
  .picker {
    gap: 14px;
  }
  .counter .keys {
    grid-template-columns: repeat(8, minmax(0, 1fr));
    row-gap: 10px;
  }
}
`;var wn=`/* Choosing a game: a chip for each preset and saved set, and a line about the chosen one. */
.offers {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.offers .choice {
  flex: auto;
  max-width: 100%;
}
.offers .choice > span {
  justify-content: center;
  padding: 2px 12px;
  border-radius: 22px;
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.15;
  text-align: center;
}
.offers .choice > span::before {
  content: none;
}
.offers .choice > :checked + span {
  background: var(--accent);
  color: var(--paper);
}
@media (forced-colors: active) {
  .offers .choice > :checked + span {
    border: 3px solid Highlight;
  }
}
@media (min-width: 480px) {
  .offers .choice {
    flex: 0 1 auto;
  }
}
.offers.options {
  margin-top: 10px;
}
.offers.options legend {
  color: var(--soft);
  font-size: 0.875rem;
}
/* Room for two lines, so that nothing moves under the thumb when another game is picked. */
.hint.outline {
  min-height: 2.8em;
  margin-top: 8px;
}
.hint.outline b {
  color: var(--ink);
}
`;var vn=`/* The night's standings (templates/tables/_night_standings.html), sized by their font. */
.night {
  width: 100%;
  border-collapse: collapse;
  font-size: min(1em, 5vw);
  font-variant-numeric: tabular-nums;
}
/* Longer headings must leave room for a long name. */
.night:not(:lang(en)) {
  font-size: min(1em, 4.4vw);
}
.night th,
.night td {
  padding: 0.25em 0.3em;
  line-height: 1.15;
  text-align: right;
}
.night thead th {
  color: var(--soft);
  font-size: 0.75em;
  vertical-align: bottom;
}
.night thead th:first-child,
.night tbody th {
  text-align: left;
}
.night tbody th {
  width: 100%;
  word-break: break-word;
}
.night tbody th > span {
  display: flex;
  gap: 0.4em;
  align-items: center;
}
.night td {
  white-space: nowrap;
}
.night tbody tr {
  border-top: 1px solid var(--line);
}
.night .first {
  background: var(--gold-wash);
}
.night .player-chip {
  font-size: 0.55em;
}
`;var Pa=[hn,pn,cn,dn,un,mn,gn,bn,wn,fn,vn,xn,yn];if(document.getElementById("table-app")){let{nonce:e}=document.querySelector("style")??{};document.head.append(Object.assign(document.createElement("style"),{nonce:e,textContent:Pa.join("")}))}var kn="kings.language";async function Ta(){let{lang:e,dataset:n}=document.documentElement;if((Re(kn)??"en")===e)return;let a=()=>!O.offline&&O.release===n.release;if(await Se("/healthz"),!a())return;await(await navigator.serviceWorker?.getRegistration().catch(()=>{}))?.update().catch(()=>{}),await Wt();for(let{key:r,uid:i}of U().reverse()){let l=Date.now(),{data:d}=await Se(`${S(r,i)}?unseen`);if(!a())return;d?.version===3&&Ct(d,l)}for(let{key:r}of Pt()){let{data:i}=await Ht(r,"?unseen");if(!a())return;i?.pages&&await qt(i.pages)}je(kn,e)}var We=[["A","ace",o("ace"),o("aces")],["2","two",y("typed cards","two"),o("2s")],["3","three",y("typed cards","three"),o("3s")],["4","four",y("typed cards","four"),o("4s")],["5","five",y("typed cards","five"),o("5s")],["6","six",y("typed cards","six"),o("6s")],["7","seven",y("typed cards","seven"),o("7s")],["8","eight",y("typed cards","eight"),o("8s")],["9","nine",y("typed cards","nine"),o("9s")],["10","ten",y("typed cards","ten"),o("10s")],["J","jack",o("jack"),o("jacks")],["Q","queen",o("queen"),o("queens")],["K","king",o("king"),o("kings")]],qe=[["C","♣",o("clubs")],["D","♦",o("diamonds")],["H","♥",o("hearts")],["S","♠",o("spades")],["*","★",o("stars")]];function Sn(e,n){return o("%(rank)s of %(suit)s",{rank:e,suit:n})}function Be({rank:e,suit:n}){let a=We.find(([i])=>i===e)?.[2]??o("joker"),s=Number(e)?e:a,r=qe.find(([i])=>i===n)?.[2];return r?Sn(s,r):s}function Ue(e){return e.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g,"").replace(/-/g," ")}function Ma(){let n=y("typed cards","one").split(" ").map(s=>[s,"one"]);n.push([y("typed cards","and"),"and"]),n.push([o("jokers"),"jokers"],[o("joker"),"joker"]);for(let[s,r,i,l]of We){n.push([l,`${s.toLowerCase()}'s`],[i,r]);for(let[,d,p]of qe)for(let c of[s,i])n.push([Sn(c,p),s.toLowerCase()+d])}let a=new Map(n.map(([s,r])=>[Ue(s),r]));for(let[s]of We)for(let[r]of qe)a.delete(Ue(s+r));return a}var Aa=Ma();function Qe(e){return Aa.get(Ue(e))}var Ve=["A","2","3","4","5","6","7","8","9","10","J","Q","K"],H="joker",Ae=["one","two","three","four","five","six","seven","eight","nine","ten"],$a=new Map(Object.entries({A:"ace",J:"jack",Q:"queen",K:"king",joker:H})),jn=new Map(Object.entries({C:"clubs",D:"diamonds",H:"hearts",S:"spades","*":"stars"})),_a=new Map(Object.entries({"♣":"C","♦":"D","♥":"H","♠":"S","★":"*"})),Oa=3;function Ye(e){let n=Ae.indexOf(e);return n>0?Ve[n]:[...$a].find(([,a])=>a===e)?.[0]}function ye(e){return["jk","*","★"].includes(e)?H:Ve.find(n=>n.toLowerCase()===e)??Ye(e)}function Cn(e){return e==="sixes"?"6":e==="jks"?H:/['’]s$/.test(e)?Je(`${e.slice(0,-2)}s`):e.endsWith("s")&&e!=="sixs"?Ye(e.slice(0,-1)):void 0}function Je(e){return Ve.find(n=>`${n.toLowerCase()}s`===e)}function Pn(e){return Ae.findIndex((n,a)=>e===n||e===String(a+1))+1}function Tn({typed:e,meaning:n}){let a=ye(n);if(a)return{rank:a,suit:""};if(Cn(n))throw new SyntaxError(o("Say how many %(cards)s, as in “2 %(cards)s”.",{cards:e}));let[s,r]=[ye(n.slice(0,-1)),n.slice(-1)],i=[...jn.keys()].find(l=>l.toLowerCase()===r)??_a.get(r);if(s&&i&&s!==H)return{rank:s,suit:i};throw new SyntaxError(o("“%(word)s” is not a card.",{word:[...e].slice(0,20).join("")}))}function La(e){let n=[],a=[...e.replace(/\ufe0f/g," ").match(/[,+]|[^\s,+]+/g)??[]];for(;a.length;){let s=Oa;for(;s>1&&!Qe(a.slice(0,s).join(" "));)s-=1;let r=a.splice(0,s).join(" ");n.push({typed:r,meaning:Qe(r)??r.toLowerCase()})}return n}function Mn(e){let n=[[]];for(let a of La(e))[",","+","and"].includes(a.meaning)?n.push([]):n[n.length-1].push(a);return n}function Me(e,n){return n?Array(e).fill({rank:n,suit:""}):[]}function Na(e,n){let a=Cn(n)||Ae.includes(e)&&Je(n);return Me(Pn(e),a||e==="one"&&ye(n))}function Xe(e){let n=[];try{for(let a of Mn(e))for(;a.length;){let[s="",r="",i=""]=a.slice(0,3).map(c=>c.meaning),[l,d]=[Na(s,r),ye(s)],p=[...jn].find(([,c])=>c===i)?.[0];l.length?(n.push(...l),a.splice(0,2)):r==="of"&&p&&d&&d!==H?(n.push({rank:d,suit:p}),a.splice(0,3)):(n.push(Tn(a[0])),a.shift())}}catch(a){if(a instanceof SyntaxError)return{cards:[],error:a.message};throw a}return{cards:n,error:""}}function Ra(e,n){if(e==="a")return Me(1,Ye(n));let a=ye(e)?Pn(e):0;return Ae.includes(e)?Me(a,!Ae.includes(n)&&ye(n)):Me(a,Je(n))}function Ga(e,{typed:n,meaning:a}){return a===H&&n!==H&&n.toLowerCase()===o("jokers").toLowerCase()&&["2","3"].includes(e.meaning)?Me(Number(e.meaning),H):[]}function An(e){let n=Mn(e).flatMap(a=>a.slice(1).map((s,r)=>[a[r],s]));for(let[a,s]of n){let r=xe(Ra(a.meaning,s.meaning))||xe(Ga(a,s));if(!r||a.typed==="A"&&s.typed===H)continue;let[i,l]=[a,s].map(Tn).map(({rank:d,suit:p})=>d+(p&&"♠"));return o("“%(typed)s” was read as two cards, %(one)s and %(two)s. If you meant “%(other)s”, type that. If not, put a comma between them.",{typed:`${a.typed} ${s.typed}`,one:i,two:l,other:r})}return""}function xe(e){return e.map(({rank:n,suit:a})=>n+a).join(" ")}function $n(e,n,a){if(n==="clear")return"";let{cards:s,error:r}=Xe(e);if(n==="add")return`${r?e.trim():xe(s)} ${a}`.trim();if(r)return e.trim().split(/\s+/).slice(0,-1).join(" ");let i=a==="last"?s.length-1:Number(a);return xe(s.filter((l,d)=>d!==i))}var _n=400,[E,Ze]=[new URLSearchParams,""];function we(e,n={}){let a=Object.entries({...Object.fromEntries(E),...n}).filter(([,s])=>s);return`${e}?${new URLSearchParams(a)}`.replace(/\?$/,"")}function et(e){for(let[n,a]of Object.entries(e))E.set(n,a);De(we(location.pathname)),Ze=location.href,Kt()}function za(){Ze!==location.href&&([E,Ze]=[new URLSearchParams(location.search),location.href]);let e=k.projection?.sheet,n=e?[]:k.group?.rules??k.presets??[],a=f=>n.find(x=>x.name===f),s=e?.rules??a(E.get("rules"))??a(k.group?.usual)??n[0],r=e?.hand??1,i=s.hands.findIndex((f,x)=>String(x+1)===E.get("hand"))+1,l=i||r,d=f=>E.get(f)?.slice(0,20)??"",p=[!e&&E.get("rules")&&!a(E.get("rules"))&&o("No rules are called “%(name)s”, so these are the usual ones.",{name:d("rules")}),E.get("hand")&&!i&&o("These rules have no hand “%(asked)s”, so this is hand %(hand)s.",{asked:d("hand"),hand:l})],c=e?.playing(l).length??s.most_players,h=t(_,{children:[p.map(f=>f&&t("p",{class:"notice warning",children:f})),t(Ea,{rules:s,hand:l,opening:r,decks:s.decks[c]}),e?t("a",{class:"button",href:we(P("rules/meld/")),children:o("Is this a legal meld?")}):t(Da,{rules:s,choices:n})]}),m={title:o("Count a hand"),small:!0,children:h};if(e)return t(ae,{...m,subtitle:o("This game: %(name)s",{name:s.title})});let u=k.key?{href:S(k.key),label:o("Back to Play")}:{href:"/",label:o("Home")};return t(be,{...m,subtitle:o("Rules: %(name)s",{name:s.title}),back:u,tabs:t(Ba,{})})}function Ea({rules:e,hand:n,opening:a,decks:s}){let{wild:r,dealt:i,values:l}=e.hands[n-1],d=E.get("cards")??"",{cards:p,error:c}=Xe(d),h=xe(p).length>_n&&o("That is too many cards: there is room for %(most)s characters.",{most:_n}),m=c||h||p.map(({rank:b,suit:w})=>e.lacks[b]??e.lacks[w]).find(Boolean),u=m?[]:p.map(({rank:b})=>b),f=u.map(b=>l[e.cards.findIndex(w=>w.rank===b)]),x=b=>s*(e.cards.find(w=>w.rank===b)?.copies??0),R=u.some(b=>u.filter(w=>w===b).length>x(b)),G=(b,w)=>()=>et({cards:$n(d,b,w)}),oe=b=>b===r||b==="joker",q=Te(null);return t("form",{class:"picker counter",onSubmit:b=>{b.preventDefault(),m||q.current?.scrollIntoView({block:"nearest"})},children:[t("div",{class:"which-hand",children:[t("select",{"aria-label":o("Hand"),value:n===a?"":n,onChange:({currentTarget:b})=>et({hand:b.value}),children:e.hands.map((b,w)=>t("option",{value:w+1===a?"":w+1,children:o("Hand %(hand)s: %(wilds)s wild",{hand:w+1,wilds:e.cards.find(g=>g.rank===b.wild)?.plural??""})}))}),t("button",{type:"button",class:"button",onClick:G("clear",""),children:o("Clear")})]}),t("fieldset",{class:"tray felt","aria-label":o("Your cards"),"data-empty":o("Tap the cards that you are left with. Tap one here to take it back."),ref:b=>b?.scrollTo(0,b.scrollHeight),children:p.map((b,w)=>t("button",{type:"button","aria-label":o("Take back %(card)s",{card:Be(b)}),onClick:G("remove",String(w)),children:t(te,{...b,wild:oe(b.rank)})}))}),t("p",{class:"sum",role:"status",ref:q,children:[t("span",{"data-terms":!0,children:m?o("Not counted: see below."):f.length>1&&`${f.join(" + ")} =`})," ",t("strong",{"data-total":!0,children:m?"?":He(f)})," ",t(On,{of:He(f)})]}),t("div",{class:"keys",children:[e.cards.map(({rank:b},w)=>t("button",{type:"button",class:"key",name:"add",value:b,onClick:G("add",b),children:[t(te,{rank:b,wild:oe(b),spoken:Be({rank:b,suit:""})}),t("small",{children:l[w]})," ",t(On,{of:l[w]})]})),t("button",{type:"button",class:"key take-back","aria-label":o("Take back the last card"),onClick:G("remove","last"),children:t(ne,{name:"delete"})})]}),t("div",{"aria-live":"polite",children:[u.length>i&&t("p",{class:"notice warning",children:o("Count again: nobody holds more than %(most)s cards between turns.",{most:i})}),R&&t("p",{class:"notice warning",children:x("joker")?o("Look again: there are only %(copies)s of each rank and %(jokers)s jokers in play.",{copies:x("K"),jokers:x("joker")}):o("Look again: there are only %(copies)s of each rank in play.",{copies:x("K")})})]}),t(Ia,{text:d,error:m||"",sample:x("joker")?"Q 7 joker":"Q 7 A"})]})}function On({of:e}){return t("span",{class:"unseen",children:xt("after a number","point","points",e)})}function Ia({text:e,error:n,sample:a}){let s=!n&&An(e);return t("div",{class:"field",children:[t("label",{for:"cards",children:o("Or type the cards")}),t("div",{class:"row",children:[t("input",{class:"grow",id:"cards",value:e,onInput:({currentTarget:r})=>et({cards:r.value}),placeholder:a,autocomplete:"off",autocapitalize:"characters",spellcheck:!1,"aria-describedby":"how-to-type","aria-invalid":!!n}),t("button",{type:"submit",class:"button",children:o("Count")})]}),t("div",{id:"how-to-type",children:[t("p",{class:"invalid","aria-live":"polite",children:n}),t("div",{"aria-live":"polite",children:s&&t("p",{class:"notice warning",children:s})}),t("p",{class:"hint",children:o("Write cards like this: %(sample)s.",{sample:a})})]})]})}function Da({rules:e,choices:n}){let a=!k.key&&E.get("decks")==="2",s=(r,i,l,d)=>t("li",{children:t("a",{class:"button",href:we(location.pathname,{rules:i,decks:l}),"aria-current":d||void 0,children:r})});return t("details",{class:"panel other-rules",children:[t("summary",{children:o("Play by other rules")}),t("ul",{class:"row",children:[n.filter(({name:r,unnamed:i})=>!i||r===e.name).map(({name:r,title:i})=>s(i,r,"",r===e.name&&!a)),!k.key&&(a||Math.max(...e.decks)===1)&&s(o("%(name)s, two decks",{name:e.title}),e.name,"2",a)]})]})}function Ba(){let e=`${k.key?S(k.key):"/"}rules/`;return t("nav",{class:"tabs","aria-label":o("Guide"),children:[t(F,{name:o("Rules"),icon:"rules",href:we(e),"data-kept":e}),t(F,{name:y("tab","Counter"),icon:"counter",href:we(`${e}counter/`),current:!0,"data-replace":!0}),t(F,{name:y("tab","Melds"),icon:"meld",href:we(`${e}meld/`)})]})}var Fa=30,Ha=5;function tt(e,{ranked:n,leaders:a}){let[s,r]=n,i=e.seat(s.number),l=e.hands.slice(0,e.last),d=e.seats.filter(x=>l.every(R=>se(x,R))),p=(x,R)=>e.total(i,R)-Math.min(...x.map(G=>e.total(G,R))),c=d.includes(i)?Math.max(...l.map(x=>p(d,x))):0,h=x=>se(i,x)&&p(e.playing(x),x)<=0,m=Math.max(0,...l.filter(x=>!h(x)))+1,u=r.total-s.total,{name:f}=s;return e.tieWinner?o("%(name)s finished level on %(total)s, and won the tie-break",{name:f,total:s.total}):a.length>1?o("Dead level on %(total)s after the last hand",{total:s.total}):c>=Fa?o("%(name)s came from %(behind)s behind to win by %(margin)s",{name:f,behind:c,margin:u}):u<=Ha?o("A close one: %(name)s beat %(second)s by just %(margin)s",{name:f,second:r.name,margin:u}):m===1?o("%(name)s was never behind, and won by %(margin)s",{name:f,margin:u}):m===e.last?o("%(name)s took the lead on the last hand, to win by %(margin)s",{name:f,margin:u}):o("%(name)s led from hand %(hand)s on, and won by %(margin)s",{name:f,hand:m,margin:u})}function Ln({sheet:e}){let{game:n,played:a}=e,s=i=>{ie(B(i)),fe(P())};if(e.finished)return n.finished_early&&t("li",{children:t("button",{type:"button",onClick:()=>s({...V(n),kind:"play on"}),children:t("span",{children:[o("Resume game")," ",t("small",{children:o("It was finished after hand %(hand)s",{hand:a})})]})})});let r=e.hasScores(e.hand)||Et(e).length>0;return t("li",{class:"finishing",children:[t("b",{children:o("Finish or pause")}),t("small",{children:[a?o("Finishing names a winner after hand %(hand)s.",{hand:a}):o("You can finish once a hand has been scored.")," ",a>0&&r&&o("Hand %(hand)s is not complete, so it will not count.",{hand:e.hand})," ",!n.stopped&&o("A paused game can be resumed at any time.")]}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",disabled:!a,onClick:()=>s({...V(n),kind:"finish",after:a}),children:o("Finish now")}),t("button",{type:"button",class:"button",onClick:()=>s({...V(n),kind:"stop",stopped:!n.stopped}),children:n.stopped?o("Resume game"):o("Pause")})]})]})}function Ka({sheet:e}){return!e.editable||!e.tied.length||e.tieWinner?null:t("section",{class:"notice tie-break","aria-label":o("Tie-break"),children:[t("p",{children:[t("b",{children:o("Tie-break?")})," ",o("Tap whoever wins it.")]}),t("div",{class:"row",children:e.tied.map(n=>t("button",{type:"button",class:"button","aria-label":o("%(name)s won the tie-break",{name:n.name}),onClick:()=>nt(e,n),children:[t(A,{of:n}),n.label]}))})]})}function nt(e,n){X();let[a,s]=[n,e.tieWinner].map(i=>i?.number??null),r=e.tied.map(({number:i})=>i);ie(B({...V(e.game),kind:"tie break",winner:a,name:n?.name??"",tied:r,shown:s})),J(),scrollTo(0,0),document.getElementById("headline")?.focus({preventScroll:!0})}var[de,K,Nn]=[1080,1010,84],[W,Rn]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[Wa,qa,at,Ua,Gn,zn]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],Qa=[290,215,165],Va=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];async function En(e,n,a){let s=Ya(e,n,a).toDataURL("image/png").split(",")[1],r=Uint8Array.from(atob(s),l=>l.charCodeAt(0)),i=new File([r],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[i]}))return Pe(i);await navigator.share({files:[i]}).catch(l=>l.name==="AbortError"||Pe(i))}function Ya({game:e,last:n,hands:a},{ranked:s},[r,i]){let l=s.filter(m=>m.place).slice(0,3),d=s.slice(l.length),p=document.createElement("canvas");Object.assign(p,{width:de,height:K+24+Nn*d.length+116});let c=p.getContext("2d");c.textBaseline="middle",Ja(c,p.height),I(c,[e.title,D(e.day),n<a.length&&o("%(played)s of %(hands)s hands",{played:n,hands:a.length})].filter(Boolean).join(" · "),de/2,78,`500 34px ${W}`,zn,960),I(c,r,de/2,180,`700 108px ${Rn}`,Ua,980),I(c,i,de/2,282,`500 40px ${W}`,"#fff",980);let h=l.length>2?[540,225,855]:[700,380];return l.forEach((m,u)=>{Xa(c,m,h[u])}),d.forEach((m,u)=>{let f=K+24+Nn*(u+.5);I(c,Dn(m),200,f,`600 36px ${W}`,zn,100),In(c,m,300,f,31),I(c,m.name,355,f,`600 40px ${W}`,"#fff",400,"left"),I(c,String(m.total),910,f,`700 44px ${W}`,"#fff",140,"right")}),st(c,"#emblem-K",452,p.height-62,1.4),I(c,"Kings",490,p.height-60,`700 50px ${Rn}`,at,300,"left"),p}function Ja(e,n){let[a,s,r]=[de/2,560,Math.PI/24];e.fillStyle=Wa,e.fillRect(0,0,de,n);let i=e.createRadialGradient(a,s,0,a,s,680);i.addColorStop(0,"#e5b43855"),i.addColorStop(.4,"#21634599"),i.addColorStop(1,"#21634500"),e.fillStyle=i;for(let l=0;l<2*Math.PI-r;l+=2*r)ot(e,a,s,700,l,r);for(let[l,d,p,c,h]of Va)st(e,`[id="suit-${l}"]`,d,p,c,h);e.fillStyle=qa,e.fillRect(0,K,de,n)}function Xa(e,n,a){let s=n.place===1,r=K-Qa[(n.place??3)-1],[i,l,d]=[a-152,a+152,s?100:72],p=e.createLinearGradient(0,r,0,K);p.addColorStop(0,s?"#f7d670":"#fffdf6"),p.addColorStop(1,s?"#dca72a":"#e6dcc2"),e.fillStyle=p,e.beginPath(),e.moveTo(i,K),e.arcTo(i,r,a,r,32),e.arcTo(l,r,l,K,32),e.lineTo(l,K),e.fill();let c=(r+K)/2;I(e,Dn(n),a,c-(s?62:42),`700 36px ${W}`,Gn,280),I(e,String(n.total),a,c+26,`800 ${s?124:80}px ${W}`,Gn,280),I(e,n.name.length>16?n.label:n.name,a,r-38,`700 44px ${W}`,"#fff",300),In(e,n,a,r-82-d,d),s&&st(e,"#emblem-K",a,r-82-2*d-26,3.2)}function In(e,n,a,s,r){let i=getComputedStyle(Ut(`#row-${n.number} .player-chip`)).getPropertyValue("--chip"),l=(d,p)=>{e.fillStyle=p,ot(e,a,s,d*r,0,2*Math.PI)};l(1.04,at),l(1,i),e.fillStyle=at;for(let d=0;d<8;d++)ot(e,a,s,.94*r,d*Math.PI/4-.14,.28);l(.8,i),l(.72,"#fff8"),l(.69,i),I(e,n.mark,a,s+r*.04,`700 ${Math.round(r*.8)}px ${W}`,"#fff",r*1.2)}function ot(e,n,a,s,r,i){e.beginPath(),e.moveTo(n,a),e.arc(n,a,s,r,r+i),e.fill()}function st(e,n,a,s,r,i=0){e.save(),e.translate(a,s),e.rotate(i),e.scale(r,r),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let l of Qt(`path${n}, ${n} path`)){let d=new Path2D(l.getAttribute("d")?.replace(/h0/g,"h.01"));l.matches(".beads")?e.stroke(d):e.fill(d)}e.restore()}function Dn(e){return e.place?ce(e.place):e.last_hand?y("a player","Left"):""}function I(e,n,a,s,r,i,l,d="center"){Object.assign(e,{font:r,fillStyle:i,textAlign:d});let p=Math.min(1,l/e.measureText(n).width);e.font=r.replace(/\d+(?=px)/,c=>String(Math.floor(Number(c)*p))),e.fillText(n,a,s)}var Bn=({leaders:e})=>T("%(names)s wins","%(names)s share the win",e.length,{names:M(e)}),Fn=({game:e})=>e.day<vt(new Date);function Za({sheet:e,board:n}){let{game:a}=e,s=[a.title,Fn(e)&&D(a.day)].filter(Boolean).join(" · ")||(e.last<n.hands?o("%(played)s of %(hands)s hands",{played:e.last,hands:n.hands}):T("%(count)s hand","%(count)s hands",n.hands));return t("section",{id:"hero",class:"hero felt ending","aria-labelledby":"headline",children:t("div",{children:[t(ln,{}),t("div",{id:"now","aria-live":"polite","aria-atomic":"true",children:[t("h2",{id:"headline",tabIndex:-1,children:Bn(n)})," ",t("p",{class:"progress",children:[t("b",{children:o("Game over")})," ",s]})]}),t("p",{id:"story",children:tt(e,n)}),e.editable&&k.screen==="scores"&&t(sn,{sheet:e}),t("ol",{id:"standings",class:"podium","aria-label":o("Standings"),children:n.ranked.map((r,i)=>t(eo,{row:r,onStep:!!r.place&&i<3}))})]})})}function eo({row:e,onStep:n}){let a=n&&e.label!==e.name;return t("li",{id:`row-${e.number}`,class:n?`step place-${e.place}`:"rest",children:[t(A,{of:e,crowned:e.place===1}),t("b",{class:"name","aria-hidden":a||void 0,children:a?e.label:e.name}),a&&t("span",{class:"unseen",children:e.name})," ",t("span",{class:"result",children:[t("small",{class:"rank",children:e.place?ce(e.place):e.last_hand&&y("a player","Left")})," ",t("b",{class:j("total",String(e.total).length>4&&"long"),children:e.total})]})]})}function to({sheet:e,board:n}){return t("button",{type:"button",class:"button",id:"share-picture",onClick:()=>En(e,n,[Bn(n),tt(e,n)]),children:[t(ne,{name:"share"}),o("Share picture")]})}function no({sheet:e,board:n}){let{game:a}=e,s=({number:r})=>e.hands.slice(0,e.last).flatMap(i=>a.scores[`${i}:${r}`]?.[0]??[]);return t("section",{class:"summary","aria-label":o("Summary"),children:[e.last<n.hands&&t("p",{class:"hint",children:a.finished_early?o("This game was finished after hand %(hand)s. It counts as a win, but not for averages or records.",{hand:e.last}):o("This game ended after hand %(hand)s, because a total reached %(total)s.",{hand:e.last,total:e.rules.ends_at??0})}),t(ao,{sheet:e}),!Q(a.uid).length&&a.records.map(r=>t("p",{class:"notice warning",children:r})),t("table",{children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:o("Player")}),t("th",{scope:"col",children:o("Hands won")}),t("th",{scope:"col",children:o("Worst hand")})]})}),t("tbody",{children:n.ranked.map(r=>t("tr",{children:[t("th",{scope:"row",children:r.name}),t("td",{children:s(r).filter(i=>!i).length}),t("td",{children:Math.max(0,...s(r))||"–"})]}))})]}),t("div",{class:"links",children:[e.editable&&e.tieWinner&&t("button",{type:"button",class:"button quiet",onClick:()=>nt(e),children:o("Share the win instead")}),a.scorer&&a.in_round&&!k.next&&t("button",{type:"button",class:"button quiet",onClick:()=>rn(e),children:o("Rematch")}),t("a",{class:"button quiet",href:P("files/"),children:o("Send it as text or a spreadsheet")})]})]})}function ao({sheet:e}){let n=oo(e),a=s=>n.flat().filter(r=>r===s).length;return n.length>1&&t("section",{class:"tonight","aria-labelledby":"tonight",children:[t("h3",{id:"tonight",children:[Fn(e)?o("That day"):o("Tonight")," ",t("small",{children:o("games won")})]}),t("ul",{children:[...e.seats].sort((s,r)=>a(r.name)-a(s.name)).map(s=>t("li",{children:[t(A,{of:s}),t("span",{class:"unseen",children:s.name})," ",t("b",{children:a(s.name)})]}))})]})}function oo({game:{key:e,day:n,uid:a,id:s,tonight:r}}){let i=new Map(r.map(d=>[d.uid,d.winners])),l=s?[]:U(e).filter(d=>d.day===n);for(let d of l.reverse().flatMap(p=>p.tonight))i.set(d.uid,d.winners);for(let d of new Set([a,...l.map(p=>p.uid),...ue()])){let p=L(e,d)?.sheet;p?.finished&&!p.game.deleted&&!p.game.left_out&&p.game.day===n?i.set(d,ee(p).leaders):i.delete(d)}return[...i.values()]}function so({sheet:e}){let{game:n}=e;return t(ae,{title:n.title||o("This game"),subtitle:`${D(n.day)} · ${n.rules.title}`,children:[t("a",{class:"button big primary",href:P("share/"),children:[t(ne,{name:"share"}),o("Share")]}),n.left_out&&t("p",{class:"notice warning",children:o("This game is left out of the statistics.")}),n.closed&&t("p",{class:"hint",children:o("This game has closed, so only the group’s owner can change it.")}),n.note&&t("p",{class:"panel note",children:n.note}),t("ul",{class:"menu",children:[e.editable?t(_,{children:[t(N,{href:P("people/"),name:o("Players"),about:o("Who deals, joins or leaves, and which player you are")}),t(N,{href:P("house-rules/"),name:o("Rules"),about:e.hasScores(1)?o("Card values, scoring, more hands or fewer"):o("Another game, or house rules")}),t(N,{href:P("details/"),name:o("Details"),about:o("Title, note, date and the log of changes")})]}):t(N,{href:P("log/"),name:o("Log of changes")}),e.editable&&t(Ln,{sheet:e}),t(N,{href:P("files/"),name:o("Export"),about:o("Print, a spreadsheet, or text for a chat")})]})]})}function ro({sheet:e}){let n=Ft(e),a=r=>{Bt(e.game,r),fe(P(),!0)};ge(()=>{let r=e.seat(Number(new URLSearchParams(location.search).get("seat")));r&&a(r)},[]);let s=(r,i)=>t("button",{type:"button",class:j("button big",i===n&&"primary"),"aria-pressed":i===n,onClick:()=>a(i),children:r});return t(ae,{title:o("Which seat is yours?"),children:[t("p",{children:o("Choose your name to enter only your own score. The hand is complete when the last player has entered theirs.")}),t("div",{class:"stack",children:[e.seats.map(r=>r.last_hand===null&&s(o("I am %(name)s",{name:r.name}),r)),s(o("I keep score for everyone"))]})]})}function Hn(e,n){let{hand:a}=e;if(!e.running||a<e.hands.length||e.hasScores(a)||n.last_hand!==null)return"";let s=e.playing(a).filter(f=>f!==n),r=_t(e,a),[i,l]=[e.multiplier(a),e.rules.going_out??0],d=s.map(f=>({name:f.label,level:(e.total(n)-e.total(f))/i+l})).sort((f,x)=>x.level-f.level),[{name:p,level:c}]=d;if(c>r)return o("%(name)s is too far ahead to catch",{name:p});if(c===r)return o("Go out and catch %(name)s with %(points)s to share the win",{name:p,points:r});let h=d.filter(f=>f.level>=(e.rules.last_turn?l:1)),m=h.map(({name:f,level:x})=>o("%(name)s with %(points)s or more",{name:f,points:Math.max(1,Math.floor(x)+1)}));if(h.length)return o("Go out and catch %(rivals)s",{rivals:M(m)});let u=Math.ceil(2*l-c)-1;return u>=r?o("Too far ahead to be caught"):u>0?o("Go out, or be left with %(points)s or less, to be sure of the win",{points:u}):o("Go out to win")}function io({sheet:e}){let n=e.seat(Number(jt(location.pathname).rest.split("/")[1])),a=ee(e),s=a.rows.find(({number:i})=>i===n?.number);if(!n||!s)return t(ae,{title:o("Player"),children:t(an,{text:o("That player is no longer in this game.")})});let r=Hn(e,n);return t(ae,{title:n.name,subtitle:e.finished?o("Game over"):o("Hand %(hand)s of %(hands)s",{hand:a.hand,hands:a.hands}),children:[t("section",{class:"panel player-card",children:[t(A,{of:n,crowned:s.place===1}),t("p",{children:[s.place&&t("b",{children:ce(s.place)})," ",lo(a,s)]}),t("b",{class:"total",children:s.total})]}),r&&t("section",{class:"felt needed",children:[t("h2",{children:o("To win")}),t("p",{children:r})]}),e.running&&e.rules.ends_at&&!s.last_hand&&s.total<e.rules.ends_at&&t("p",{class:"hint",children:o("The game ends when a total reaches %(total)s. %(name)s is %(points)s short of that.",{total:e.rules.ends_at,name:n.name,points:e.rules.ends_at-s.total})}),e.game.scorer&&t(po,{sheet:e,seat:n},n.number)]})}function lo({ranked:e,leaders:n,finished:a,tie_broken:s},r){return r.last_hand?o("Their last hand is hand %(hand)s",{hand:r.last_hand}):r.place?s&&!r.gap?r.place===1?o("Won the tie-break"):o("Lost the tie-break"):r.gap?o("%(points)s behind %(names)s",{points:r.gap,names:M(n)}):n.length>1?o("Level with %(names)s",{names:M(n.filter(i=>i!==r.name))}):o("%(points)s ahead of %(name)s",{points:e[1].gap,name:e[1].name}):a?o("The game ended before their first hand"):o("No hand has been scored yet")}function po({sheet:e,seat:n}){let[a,s]=Z(n.player?void 0:{}),r=`${S(k.key)}players/${n.player}/`;return ge(()=>{n.player&&Se(`${r}rivals/`).then(({status:i,data:l})=>s(i===200?l:null))},[n.player,O.offline]),a===void 0?null:a?t("section",{class:"stack against",children:[t("h2",{children:o("Against the others here")}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[o("Finished games"),o("Ahead"),y("with a rival","Level"),o("Behind")].map(i=>t("th",{scope:"col",children:i}))})}),t("tbody",{children:e.seats.filter(i=>i!==n).map(i=>t("tr",{children:[t("th",{scope:"row",children:t("span",{children:[t(A,{of:i}),t("bdi",{children:i.label})]})}),(a[i.player??0]??[0,0,0]).map(l=>t("td",{children:l}))]}))})]})})]}):t("p",{class:"hint",children:o("Their record against the others needs the server.")})}var co=13,Kn=10,Wn=5.4,mo=10,uo=3;function qn(e){let{played:n}=e,a=e.seats.map(u=>({seat:u,gaps:ho(e,u)})).filter(({gaps:u})=>u.length);if(!a.length)return null;let s=fo(Math.max(mo,...a.flatMap(({gaps:u})=>u.map(([,f])=>f)))),r=u=>rt(u/n),i=u=>rt(u/s[s.length-1]),l=a.length<5&&new Set(a.map(({seat:u})=>u.colour)).size===a.length,d=a.map(({seat:u,gaps:f},x)=>{let[R,G]=f[f.length-1],oe=f.map(w=>[r(w[0]),i(w[1])]),q=f.filter((w,g)=>g&&!w[1]).length,pe=!e.contenders.includes(u)&&(e.finished||(u.last_hand??0)<=n),b={start:oe[0],end:[r(R),i(G)]};return{seat:u,gaps:f,gap:G,led:q,ended:pe,dash:l?0:x%8,...b,path:oe.join(" "),...go(u),label_y:0,faint:!1}}).sort((u,f)=>Number(u.ended)-Number(f.ended)||u.gap-f.gap),p=d.filter(u=>!u.ended),c=p.map(u=>u.end[1]);bo(c,co).forEach((u,f)=>{Object.assign(p[f],{label_y:u,faint:p.length>5&&f>2})});let h=p.filter(u=>!u.gap),m=n>3?[Math.round(n/2)]:[];return{played:n,lines:[...d].reverse(),leaders:h.map(u=>u.seat.name),chasers:p.filter(u=>u.gap),have_led:d.filter(u=>u.led).sort((u,f)=>f.led-u.led),shaded:h.length===1,levels:s.map(u=>({at:i(u),text:u>=1e3?`${u/1e3}k`:u})),hands:[0,...m,n].map(u=>({at:r(u),hand:u}))}}function ho(e,n){let a=l=>n.breaks.some(d=>d.first_hand<=l&&l===Math.min(d.last_hand,e.played)),s=e.hands.slice(0,e.played).filter(l=>se(n,l)||a(l));if(!s.length)return[];let r=(l,d)=>Math.max(0,e.total(n,l)-Math.min(...d.map(p=>e.total(p,l)))),i=l=>{let d=e.playing(l).filter(p=>l<e.played||e.finished||p.last_hand!==l);return d.length?d:e.playing(l)};return[s[0]-1,...s].map((l,d)=>[l,r(l,d?i(l):e.playing(l+1))])}function fo(e){let a=[1,10,100,1e3,1e4,1e5].flatMap(s=>[1,2,3,4,5].map(r=>r*s)).find(s=>e/s<=uo)??e;return Array.from({length:Math.ceil(e/a)+1},(s,r)=>r*a)}function go(e){let a=[e.label,e.heading].find(r=>[...r].length<=Kn)??`${[...e.label].slice(0,Kn-1).join("")}…`,s=[...a].map(r=>/[MWmw@]|[^ -\u024f’…]/u.test(r)?1.1:/[ijlI.’' ]/.test(r)?.35:r===r.toLowerCase()?.66:.8);return{name:a,squeezed_to:s.reduce((r,i)=>r+i)>Wn?Wn:0}}function bo(e,n){let a=r=>{let i=n*(r.length-1),l=r.reduce((d,p)=>d+p)/r.length;return Math.max(0,Math.min(l-i/2,100-i))},s=[];for(let r of e){let i=[r];for(;s.some(l=>a(l)+n*l.length>a(i));)i=[...s.pop()??[],...i];s.push(i)}return s.flatMap(r=>r.map((i,l)=>rt((a(r)+n*l)/100)))}function rt(e){return Math.round(1e3*e)/10}function yo({sheet:e}){let n=qn(e);return n&&t("figure",{class:"chart race",children:[t("figcaption",{children:[t("b",{children:o("The race")})," ",o("points behind the leader")]}),t("svg",{class:"plot",role:"img","aria-label":xo(n),children:[n.levels.map(({at:a,text:s})=>t(_,{children:[t("line",{class:"level",x2:"100%",y1:`${a}%`,y2:`${a}%`}),t("text",{class:"axis",x:"-6",y:`${a}%`,dy:".35em","text-anchor":"end",children:s})]})),n.hands.map(({at:a,hand:s})=>t("text",{class:"axis",x:`${a}%`,y:"100%",dy:"1.8em","text-anchor":"middle",children:s?o("Hand %(hand)s",{hand:s}):y("of a game","Start")})),n.lines.map((a,s)=>t(wo,{line:a,shaded:n.shaded&&s===n.lines.length-1}))]}),n.lines.map(a=>(a.seat.first_hand>1||a.ended)&&t(vo,{line:a}))]})}function xo({played:e,leaders:n,chasers:a,have_led:s}){let r=n.length?[T("%(names)s leads","%(names)s share the lead",n.length,{names:M(n)})]:[],i=[o("After hand %(hand)s",{hand:e}),...r,...a.map(({seat:d,gap:p})=>o("%(name)s is %(points)s behind",{name:d.name,points:p}))],l=s.map(({seat:d,led:p})=>`${d.name} ${p}`).join(", ");return`${i.join(", ")}. ${o("Hands in the lead: %(counts)s.",{counts:l})}`}function wo({line:e,shaded:n}){let[[a,s],[r,i]]=[e.start,e.end].map(p=>p.map(c=>`${c}%`)),l=!e.gap&&!e.ended,d=e.squeezed_to?{textLength:`${e.squeezed_to}em`,lengthAdjust:"spacingAndGlyphs"}:{};return t("g",{class:j(`seat-${e.seat.colour} dash-${e.dash}`,l?"leader":e.faint&&"faint"),children:[t("svg",{viewBox:"0 0 100 100",preserveAspectRatio:"none","aria-hidden":"true",children:[n&&t("polygon",{points:`${e.start[0]},0 ${e.path}`}),t("polyline",{class:"trail",points:e.path})]}),e.seat.first_hand>1&&t("circle",{class:"joined",cx:a,cy:s,r:"4"}),e.ended?t("svg",{x:r,y:i,"aria-hidden":"true",children:t("path",{class:"left",d:"M-4-4l8 8m0-8l-8 8"})}):t("svg",{x:"100%","aria-hidden":"true",children:[t("circle",{cy:i,r:"3"}),t("line",{class:"pointer",x2:".9em",y1:i,y2:`${e.label_y}%`}),t("text",{class:"name",x:"1.1em",y:`${e.label_y}%`,dy:".35em",...d,children:e.name})]})]})}function vo({line:{seat:e,dash:n,ended:a}}){let s=e.first_hand>1,{name:r,first_hand:i}=e,l=a&&(e.last_hand??e.breaks[e.breaks.length-1].first_hand-1),d=l===!1?o("%(name)s joined at hand %(hand)s",{name:r,hand:i}):s?o("%(name)s joined at hand %(first)s and left after hand %(last)s",{name:r,first:i,last:l}):o("%(name)s left after hand %(hand)s",{name:r,hand:l});return t("p",{class:`seat-${e.colour} dash-${n}`,children:[t("svg",{width:"40",height:"10","aria-hidden":"true",children:[t("path",{class:"trail",d:"M5 5h30"}),s&&t("circle",{class:"joined",cx:"5",cy:"5",r:"4"}),a&&t("path",{class:"left",d:"M31 1l8 8m0-8l-8 8"})]}),t("span",{children:d})]})}function it(e,n=e.seats){return e.hands.slice(0,e.last).map(a=>{let s=a<=e.hand&&e.dealer(a),r=n.map(i=>{let[l,d]=[e.counted(a,i),e.total(i,a)],p=d-e.total(i,a-1)-(l??0),{number:c,name:h}=i;return{seat:c,name:h,plays:se(i,a),points:e.points(a,i),adjustments:e.adjustments(a,c),counted:l,total:d,dealt:s===i,caught_up:p}});return{hand:a,wild:e.rules.hands[a-1].wild,multiplier:e.multiplier(a),cells:r}})}var ko=8;function So({sheet:e,rows:n}){let a=location.search.includes("totals=running"),s=Math.ceil(n.length/Math.ceil(n.length/Co(e))),r=(i,l,d)=>t("a",{class:"button",href:location.pathname+l,"data-replace":!0,"aria-current":d||void 0,children:i});return t("section",{id:"sheet",class:"sheet","aria-label":o("Score sheet"),children:[t("div",{class:"switch",children:[r(o("Per hand"),"",!a),r(o("Running totals"),"?totals=running",a)]}),n.map((i,l)=>l%s===0&&t(Po,{sheet:e,columns:n.slice(l,l+s),running:a})),t(jo,{sheet:e}),t("p",{class:"legend",children:[t("i",{class:"out",children:e.rules.going_out??0})," ",y("a player","went out")," ",t("i",{class:"dealt"})," ",y("a player","dealt"),e.game.scorer&&t("span",{children:e.game.closed?o("This game has closed, so only the owner can correct it"):o("Tap a score to correct it")}),!e.finished&&t("span",{children:D(e.game.day)})]})]})}function jo({sheet:e}){let n=it(e).flatMap(({hand:a,cells:s})=>s.filter(r=>r.adjustments.length).map(r=>t("li",{children:[o("Hand %(hand)s",{hand:a}),", ",t("bdi",{children:r.name}),":"," ",z(r.adjustments)]})));return n.length>0&&t("ul",{class:"adjustment-notes","aria-label":o("Bonuses and penalties"),children:n})}function Co(e){let n=Math.max(3,...e.seats.map(l=>String(e.total(l)).length)),a=Vt(),s=(Math.min(innerWidth,560)-2.6*Math.min(a,22))/a,r=Math.min(Math.floor(s/Math.max(2.15,.53*n)),ko),i=e.seats.length;return r>6&&Math.floor(i/Math.ceil(i/r))>6?r:Math.max(2,Math.min(6,Math.floor(s/(.68*n+.1))))}function Po({sheet:e,columns:n,running:a}){let s=n.flatMap(({number:i})=>e.seat(i)??[]),r=e.editable;return t("table",{class:j("grid",n.length>6&&"crowded"),children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",children:[o("Hand"),t("br",{}),y("a column","Wild")]}),n.map(i=>t("th",{scope:"col",children:[t(A,{of:i}),t("span",{class:"heading","aria-hidden":"true",children:i.heading}),t("span",{class:"unseen",children:i.name})]}))]})}),t("tbody",{children:[s.some(i=>i.first_hand>1||e.total(i,0)!==0)&&t("tr",{class:"starts",children:[t("th",{scope:"row",children:y("of a game","Start")}),n.map(({start:i,number:l,name:d})=>t("td",{children:i&&r?t("a",{href:P(`people/?open=${l}`),"aria-label":o("%(name)s started on %(points)s",{name:d,points:i}),children:i}):i||""}))]}),it(e,s).map(({hand:i,wild:l,multiplier:d,cells:p})=>t("tr",{children:[t("th",{scope:"row",children:[i," ",t("i",{children:l}),d>1&&t("b",{class:"times",children:["×",d]})]}),p.map(c=>t(To,{hand:i,cell:c,running:a,scorer:r}))]}))]}),t("tfoot",{children:t("tr",{children:[t("th",{scope:"row",children:o("Total")}),n.map(({number:i,total:l})=>t("td",{id:`total-${i}`,children:l}))]})})]})}function To({hand:e,cell:n,running:a,scorer:s}){if(!n.plays)return t("td",{class:"absent",children:[n.caught_up>0?`+${n.caught_up}`:n.caught_up||"",t("span",{class:"unseen",children:[" ",o("not playing")]})]});let r=a?n.total:n.counted,i=z(n.adjustments),l=[o("%(name)s, hand %(hand)s: %(points)s",{name:n.name,hand:e,points:r??""}),!n.points&&y("score","out"),i&&o("with %(adjustments)s",{adjustments:i}),n.dealt&&y("a player","dealt")].filter(Boolean).join(", "),d=p=>{p.preventDefault(),Xt(e,n.seat)};return t("td",{class:j(n.points===0&&"out",n.dealt&&"dealt",i&&"adjusted"),children:n.points===null?null:s?t("a",{href:P(`plain/${e}/`),"aria-label":l,onClick:d,children:r}):r})}var Mo=[1,2,3,4,5,6,7,8];function $e(e,n){let a=[...n];return e.map(s=>{let r=a.find(i=>C(i.name)===C(s));return r||a.push({name:s,label:s,...Ao(s,a)}),r??a[a.length-1]})}function Ao(e,n){let a=p=>n.filter(c=>c.colour===p).length,s=e.split(" ").flatMap(p=>p.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),r=s.map(p=>[...p.toUpperCase()][0]),i=[...s.join("")].slice(1).map(p=>[...p.toLowerCase()][0]),d=[...(s.length?["",...r.slice(1).reverse(),...i,..."23456789"]:[]).map(p=>r[0]+p),...[0,...n].map((p,c)=>`${c+1}`)];return{colour:[...Mo].sort((p,c)=>a(p)-a(c))[0],mark:d.find(p=>!n.some(c=>c.mark.toLowerCase()===p.toLowerCase()))??""}}function lt(e){let n=C(e);return n.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu,"")||n}function dt({key:e,roster:n}){let a=[...Un(e),...U(e)].flatMap(i=>i.seats),s=Math.max(0,...n.map(({player:i=0})=>i)),r=a.filter(i=>(i.player??1/0)>s&&!n.some(({name:l})=>C(l)===C(i.name)));return[...n,...new Map(r.map(i=>[C(i.name),{...i,hidden:!1}])).values()]}function Un(e){return Tt().flatMap(({dealt:n})=>n.key===e?n:[])}function Qn(e){let n=new URLSearchParams(location.search),a=Un(e.key).pop(),s=e.rules.find(({name:c})=>c===a?.rules.name)?.name,r=n.get("rules")??s??e.usual,i=dt(e);if(n.has("rules"))return{players:$e(n.getAll("player"),i),dealer:n.get("dealer"),rules:r,typed:n.get("name")??""};let{players:l,dealer:d}=$o(e,a?.uid);return{players:l.flatMap(c=>i.find(h=>ve(h,c)&&!h.hidden)??[]),dealer:d,rules:r,typed:""}}function $o({key:e,night:n,running:a,recent:s},r){if(n&&!r)return{players:n.over?n.standings:[],dealer:null};let[i]=(r?[r]:[...a,...s.map(({uid:p})=>p)]).flatMap(p=>L(e,p)?.sheet??[]).sort((p,c)=>c.game.day.localeCompare(p.game.day)||(c.game.id??0)-(p.game.id??0));if(!i?.seats.length)return{players:[],dealer:null};let{players:l,dealer:d}=wt(i);return{players:l,dealer:i.finished?l[d].name:null}}function ve(e,n){return e.player&&n.player?e.player===n.player:C(e.name)===C(n.name)}function Fe({players:e,dealer:n,rules:a,typed:s}){let r=new URLSearchParams([...e.map(({name:i})=>["player",i]),["rules",a]]);return n!==null&&r.set("dealer",n),s&&r.set("name",s),r}function pt(e,{players:n},{limits:a}){let[s,r]=[n.find(i=>C(i.name)===C(e)),[...Ce(e)].length];return s?o("%(name)s is already at the table.",{name:s.name}):n.length>=a.people?o("Kings can seat %(most)s people at once at most.",{most:a.people}):r>a.name?o("A name can have up to %(limit)s characters; this one has %(length)s.",{limit:a.name,length:r}):""}var _o=o("Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own.");function Oo({group:e}){let[n]=Z(()=>Qn(e)),[{problem:a},s]=en((g,v)=>({problem:v}),{problem:""}),r=Te(null),i=Te(""),l=dt(e);n.players=n.players.map(g=>l.find(v=>ve(v,g))??g);let d=e.rules.find(({name:g})=>g===n.rules)??e.rules[0],{players:p}=n;tn(()=>{l.length||r.current?.focus()},[]);let c=(g,v="")=>{Object.assign(n,g),r.current&&g.typed===""&&(r.current.value=""),De(`?${Fe(n)}`),s(v),v&&r.current?.scrollIntoView({block:"nearest"})},h=g=>{let v=l.filter($=>lt($.name)===lt(g));return!v.length||i.current===g||v.some($=>ve($,{name:g}))?"":(i.current=g,o("%(known)s is already in this group. If %(typed)s is someone new, press Add again.",{known:v[0].name,typed:Ce(g)}))},m=(g,v)=>{let $=pt(g,n,e)||h(g);return $?c({},$):c({...v,players:[...n.players,...$e([Ce(g)],l)]}),!$},u=()=>n.players.some(({name:g})=>C(g)===C(n.typed)),f=g=>{g.preventDefault(),u()?c({typed:""},pt(n.typed,n,e)):C(n.typed)&&m(n.typed,{typed:""}),r.current?.focus()},x=()=>!C(n.typed)||u()||m(n.typed,{typed:""}),R=g=>{if(!x())return;let v=n.players.map(({name:ma})=>ma),$=g.problems[Math.min(v.length,g.problems.length-1)];if($)return c({},$);let ca=n.dealer===""?Math.floor(Math.random()*v.length):Vn(n),gt=$t(e.key,e.uid,{rules:g,players:$e(v,l),dealer:ca});ie(gt),fe(S(e.key,gt.game),!0)},G=()=>{if(!x())return;if(O.offline)return c({},_o);let g=Fe({...n,rules:d.name,typed:""});g.set("zone",Intl.DateTimeFormat().resolvedOptions().timeZone??""),location.assign(`${S(e.key)}tables/new/?${g}`)},oe=g=>{let v=n.players.filter($=>!ve($,g));v.length<n.players.length?c({players:v}):m(g.name)},q=p.map(({name:g})=>g).filter(g=>e.busy.includes(g)),pe=p.length>d.room,b={...d,...d.two_decks},w=pe&&p.length<=b.room;return t(be,{title:o("New game"),subtitle:e.name,back:{href:S(e.key),label:o("Back to Play")},children:t("div",{id:"lineup",children:[t("form",{class:"field",onSubmit:f,children:[t("label",{for:"name",children:o("Player name")}),t("div",{class:"row",children:[t("input",{ref:r,class:"grow",id:"name",defaultValue:n.typed,onInput:({currentTarget:g})=>c({typed:g.value}),autocomplete:"off",autocapitalize:"words",enterkeyhint:"enter","aria-describedby":"problem"}),t("button",{type:"submit",class:"button",children:o("Add")})]}),t("p",{class:"invalid",id:"problem",role:"alert",children:a})]}),t("fieldset",{class:"row",id:"chips","aria-label":o("Players in this group"),children:l.filter(({hidden:g})=>!g).sort((g,v)=>g.name.localeCompare(v.name)).map(g=>t("button",{type:"button",class:"button chip","aria-pressed":p.some(v=>ve(v,g)),onClick:v=>Ie(v)||oe(g),children:g.name},g.name))}),t(No,{group:e,offer:d,lineup:n,change:c}),t(Lo,{lineup:n,change:c}),t("div",{id:"busy",role:"status",children:q.length>0&&t("p",{class:"notice warning",children:T("%(names)s is already in a running game.","%(names)s are already in a running game.",q.length,{names:M(q)})})}),t("div",{class:"starting-bar",children:[pe&&t("div",{id:"crowded",class:"stack",children:[t("p",{class:"hint",children:w?o("One deck is too few cards for %(players)s players.",{players:p.length}):o("That is too many players for one table.")}),w&&t("button",{type:"button",class:"button primary big",onClick:()=>R(b),children:o("Play with two decks")}),t("button",{type:"button",class:j("button",!w&&"primary big"),onClick:G,children:o("Split into tables")})]}),p.length<=e.limits.players&&!w&&t("button",{type:"button",class:j("button big",!pe&&"primary"),onClick:()=>R(d),children:o("Start game")})]})]})})}function Vn({players:e,dealer:n}){return Math.max(0,e.findIndex(({name:a})=>a===n))}function Lo({lineup:e,change:n}){let{players:a,dealer:s}=e;if(!a.length)return t("p",{class:"hint",children:o("Add the players in the order that the deal goes round.")});let r=d=>a.filter((p,c)=>c!==d),i=d=>{let p=r(d);p.splice(d?d-1:p.length,0,a[d]),n({players:p})},l=d=>{X(),n({players:r(d)})};return t("fieldset",{children:[t("legend",{children:o("Seat order and first dealer")}),t("ol",{class:"seats",id:"seats",children:a.map(({name:d},p)=>t("li",{children:[t("label",{class:"choice",children:[t("input",{type:"radio",name:"dealer",checked:s!==""&&p===Vn(e),onChange:()=>n({dealer:d})}),t("span",{children:t("span",{children:[t("b",{children:d})," ",t("small",{children:o("deals first")})]})})]}),t("button",{type:"button",class:"button","aria-label":o("Move %(name)s up",{name:d}),onClick:c=>Ie(c)||i(p),children:"↑"}),t("button",{type:"button",class:"button","aria-label":o("Remove %(name)s",{name:d}),onClick:c=>Ie(c)||l(p),children:"×"})]},d))}),t("div",{class:"row draw",children:[t("label",{class:"choice grow",children:[t("input",{type:"radio",name:"dealer",checked:s==="",onChange:()=>n({dealer:""})}),t("span",{children:o("Draw the dealer at random")})]}),t("button",{type:"button",class:"button","aria-label":o("Clear the table"),onClick:()=>n({players:[],dealer:null}),children:o("Clear")})]})]})}function No({group:e,offer:n,lineup:a,change:s}){let[r,i]=Z(!1),[l]=Z(n.name),d=n.option_of||n.name,p=e.rules.filter(({name:m,unnamed:u,option_of:f})=>!f&&(!u||m===l||m===n.name)),c=e.rules.filter(({option_of:m})=>m===d),h=(m,u,f,x)=>t("label",{class:"choice",children:[t("input",{type:"radio",name:m,checked:f,onChange:()=>s({rules:u})}),t("span",{children:t("bdi",{children:x})})]},u);return t("div",{class:"panel rules-row",children:[t("button",{type:"button","aria-expanded":r,onClick:()=>i(!r),children:[t("b",{children:n.title})," · ",t("u",{children:o("Change")})]}),r&&t(_,{children:[t("fieldset",{class:"offers","aria-label":y("which one to play","Game"),children:p.map(({name:m,title:u})=>h("rules",m,m===d,u))}),c.length>0&&t("fieldset",{class:"offers options",children:[t("legend",{children:o("How to play Kings")}),h("option",d,n.name===d,y("rules","Usual")),c.map(({name:m,title:u})=>h("option",m,m===n.name,u))]}),t("p",{class:"hint outline","aria-live":"polite",children:[t("b",{children:[n.title,":"]})," ",n.line]}),t("a",{class:"button",href:`${S(e.key)}games/new/rules/?${Fe(a)}`,children:o("House rules")})]})]})}var ct="kings.asked.";function Ro({sheet:e}){let{owner:n,proposed:a=[],group:s,uid:r}=e.game;return n?t(_,{children:[t(mt,{count:a.length}),e.finished&&t(ut,{group:s,game:r})]}):a.map(i=>t("p",{class:"notice warning",role:"status",children:[o("This game has closed, so the owner has been asked to accept this.")," ",i]}))}function mt({count:e}){return e>0&&t("p",{class:"notice warning next",children:[T("%(count)s correction to a closed game is waiting for you.","%(count)s corrections to a closed game are waiting for you.",e),t("a",{class:"button",href:`${S(k.key)}changes/`,children:o("Have a look")})]})}function ut({group:e,game:n}){let a=Re(ct+e)??{version:1,game:n};je(ct+e,a);let s=()=>{je(ct+e,{version:1,game:null}),J()};return a.game===n&&t("div",{class:"notice warning next",children:[t("p",{children:o("Send yourself the owner’s link, in case this phone is lost.")}),t("div",{class:"row",children:[t("a",{class:"button",href:`${S(k.key)}share/?for=owning`,onClick:s,children:o("Get the link")}),t("button",{type:"button",class:"button quiet",onClick:s,children:o("No thanks")})]})]})}var Go={minimumFractionDigits:1,maximumFractionDigits:1};function zo({group:e}){let{key:n,night:a}=e,s=S(n),r=Q().flatMap(m=>Y(m)===n?m.game:[]),i=[...new Set([...r.reverse(),...e.running])].flatMap(m=>L(n,m)?.sheet??[]).filter(({game:m})=>!m.deleted).sort((m,u)=>Number(u.running)-Number(m.running)),l=e.recent.filter(({uid:m})=>!i.some(({game:u})=>u.uid===m)),d=!i.length&&!l.length,[p,c]=[e.role==="owner",l.find(({winners:m})=>m.length)],h=t("nav",{class:"tabs","aria-label":o("Group"),children:[t(F,{name:o("Play"),icon:"home",href:s,current:!0,"data-replace":!0}),t(F,{name:o("History"),icon:"history",href:`${s}history/`}),t(F,{name:o("Stats"),icon:"stats",href:`${s}leaderboard/`}),t(F,{name:o("Group"),icon:"group",href:`${s}more/`})]});return t(be,{title:e.name,subtitle:"Kings",back:{href:"/",label:o("All groups")},tabs:h,children:[t(mt,{count:e.proposed}),a?.over&&t(Fo,{path:s,round:a.round}),i.map((m,u)=>t(Eo,{sheet:m,isFirst:!u,isAlone:i.length===1,isUnsent:r.includes(m.game.uid),hasCode:!O.offline&&!!a?.tables.includes(m.game.uid)},m.game.uid)),d&&t(Do,{}),t("a",{class:j("button big",!a?.over&&!i[0]?.running&&"primary"),href:`${s}games/new/`,children:o("New game")}),p&&c&&t(ut,{group:e.uid,game:c.uid}),a&&t(Ho,{night:a}),!d&&e.unnamed&&p&&t(Bo,{path:s}),l.length>0&&t("section",{class:"stack",children:[t("h2",{children:o("Recent games")}),t("ul",{class:"menu games",children:l.map(m=>t(Io,{result:m,path:S(n,m.id)}))})]}),t("ul",{class:"menu",children:[t(N,{href:`${s}share/`,name:o("Invite another phone"),about:o("A link for scoring, or only for watching")}),p&&t(N,{href:`${s}share/?for=owning`,name:o("Move to a new phone"),about:o("A code that makes a phone the owner")}),t(N,{href:`${s}rules/`,name:o("How to play")}),t(N,{href:`${s}rules/counter/`,name:o("Count a hand")})]})]})}function Eo({sheet:e,isFirst:n,isAlone:a,isUnsent:s,hasCode:r}){let[{game:i},l]=[e,ee(e)],d=S(i.key,i.id??i.uid),p=i.title||(a?o("Game in progress"):M(e.seats.map(c=>c.name)));return t("a",{class:j("playing felt",r&&"table"),href:d,children:[l.finished?t(nn,{class:"crown"}):t(te,{rank:l.wild,suit:"H"}),t("span",{children:[t("b",{children:l.finished?Yn(l.leaders):p})," ",l.finished?D(i.day):[o("Hand %(hand)s of %(hands)s",{hand:l.hand,hands:l.hands}),o("%(wilds)s wild",{wilds:l.wilds})].join(" · "),s&&` · ${o("not sent yet")}`]})," ",t("span",{class:"totals",children:l.ranked.map(c=>t("span",{children:[t(A,{of:c}),t("bdi",{children:c.name})," ",t("b",{children:c.total})," "]}))}),r?t("img",{src:`${d}qr.svg`,width:"123",height:"123",alt:o("QR code of the player’s link to this table")}):!l.finished&&t("span",{class:j("button big",n&&"primary"),children:o("Continue")})]})}function Yn(e){return e.length?T("%(names)s won","%(names)s shared the win",e.length,{names:M(e)}):o("Paused")}function Io({result:e,path:n}){return t("li",{children:t("a",{class:"past",href:n+(e.totals_only?"result/":""),children:[t("span",{class:"when",children:e.rules==="Kings"?e.date:`${e.date} · ${e.rules}`})," ",t("span",{class:"outcome",children:[t("strong",{children:Yn(e.winners)})," ",t("span",{children:e.title})]})," ",t("span",{class:"results",children:e.results.map(a=>t("span",{class:j(a.won&&"won"),children:[t(A,{of:a}),t("span",{children:[t("bdi",{children:a.name})," ",t("b",{children:a.total})," "]})]}))})]})})}function Do(){return t("div",{class:"empty",children:[t("div",{class:"fan",children:[t(te,{rank:"Q",suit:"H",large:!0}),t(te,{rank:"A",suit:"S",large:!0}),t(te,{rank:"joker",large:!0})]}),t("h2",{children:o("Shuffle up")}),t("p",{children:o("Add the players and deal. Kings adds up the points, and tells you who deals and which card is wild: the one that can stand in for any other.")})]})}function Bo({path:e}){return t("details",{class:"panel",children:[t("summary",{children:o("Name this group")}),t(Ke,{class:"stack",action:`${e}more/`,children:[t("label",{class:"field",children:[t("span",{children:o("Group name")}),t("input",{name:"name",placeholder:o("The Lake House"),autocomplete:"off"})]}),t("button",{type:"submit",class:"button",children:o("Save name")})]})]})}function Fo({path:e,round:n}){return t(Ke,{class:"panel stack",id:"next-round",action:`${e}tables/next/`,children:[t("input",{type:"hidden",name:"after",value:n}),t("h2",{children:o("Round %(round)s is over",{round:n})}),t("button",{type:"submit",class:"button primary big",name:"by",value:"mixing",children:o("Next round: mix players")}),t("button",{type:"submit",class:"button big",name:"by",value:"result",children:o("Next round: winners with winners")}),t("p",{class:"hint",children:o("Mixing puts together those who have not met tonight. If someone has come or gone, use New game.")})]})}function Ho({night:e}){return t("section",{class:"stack","aria-labelledby":"night-standings",children:[t("h2",{id:"night-standings",children:o("Tonight’s standings")}),t("div",{class:"panel",children:t("table",{class:"night",children:[t("thead",{children:t("tr",{children:[t("th",{scope:"col",colSpan:2,children:o("Player")}),t("th",{scope:"col",children:y("games","Won")}),t("th",{scope:"col",children:o("Per hand")})]})}),t("tbody",{children:e.standings.map(n=>t("tr",{class:j(n.place===1&&"first"),children:[t("td",{children:n.place??"–"}),t("th",{scope:"row",children:t("span",{children:[t(A,{of:n}),t("bdi",{children:n.name})]})}),t("td",{children:n.wins}),t("td",{children:n.per_hand?.toLocaleString(bt,Go)??"–"})]}))})]})}),t("p",{class:"hint",children:o("Most games won first, then fewest points per hand.")}),t("ul",{class:"menu",children:t(N,{href:e.display,name:o("Display all tables"),about:o("Big type for a tablet or TV")})})]})}var Zn=40,[Jn,Xn]=[999,10],Ko=4;function _e(e){return ze(e.cell,e.host.sheet(),e.draft.hand)}function ht(e,n){let a=_e(e);a.length<Xn?oa(e,[...a,n]):sa(e,o("A player can have up to %(most)s bonuses and penalties in one hand.",{most:Xn}))}function ea(e){let{bonus:n,points:a="",reason:s=""}=e.draft.adjusting??{},r=/^\d+$/.test(a.trim())?Number(a):0;r<1||r>Jn?sa(e,o("Type the points as a whole number from 1 to %(most)s.",{most:Jn})):ht(e,{points:n?-r:r,reason:s.trim().replace(/\s+/g," ")})}function ta(e,n){oa(e,_e(e).filter((a,s)=>s!==n))}function na({draft:e},n){let[,a,s]=n.match(/^([-−–+]?)(.*)/)??[];e.adjusting&&Object.assign(e.adjusting,{points:s},a&&{bonus:a!=="+"})}function aa({draft:e},n,a){let s=e.cells.flatMap(l=>l.adjustments??[]),r=n.hands.flatMap(l=>n.seats.flatMap(d=>n.adjustments(l,d.number))),i=[...s,...r.reverse(),...a];return[...new Map(i.map(l=>[z([l]),l])).values()].slice(0,Ko)}function oa(e,n){var a;(a=e.cell).shown_adjustments??(a.shown_adjustments=_e(e)),e.cell.adjustments=n,delete e.draft.adjusting}function sa(e,n){e.fault={text:n,seats:[]}}function Wo({pad:e,sheet:n}){let a=e.draft.adjusting;if(!a)return null;let s=aa(e,n,qo());return t("form",{class:"adjusting","aria-labelledby":"pad-asked",onSubmit:i=>{if(i.preventDefault(),e.act(()=>ea(e)),e.fault)return document.getElementById("adjust-points")?.focus();X(),Yt(e)},children:[t("div",{class:"adjusting-body",children:[t("div",{class:"adjusting-head",children:[t("h3",{id:"pad-asked",tabIndex:-1,children:o("Bonus or penalty for %(name)s",{name:n.seat(e.cell.seat)?.label??e.cell.name})}),e.draft.cells.length>1&&t(le,{"aria-label":o("Next player"),does:()=>e.move(1),children:t(ne,{name:"back"})})]}),_e(e).map((i,l)=>t("p",{class:"given",children:[t("b",{children:z([i])}),t(le,{class:"button quiet","aria-label":o("Remove %(points)s",{points:z([i])}),does:()=>ta(e,l),children:o("Remove")})]})),s.length>0&&t("div",{class:"row recent",children:s.map(i=>t(le,{does:()=>ht(e,i),children:z([i])}))}),t("div",{class:"switch",children:[t(le,{"aria-pressed":a.bonus,does:()=>Object.assign(a,{bonus:!0}),children:[o("Bonus")," ",t("small",{children:o("takes points off")})]}),t(le,{"aria-pressed":!a.bonus,does:()=>Object.assign(a,{bonus:!1}),children:[o("Penalty")," ",t("small",{children:o("adds points")})]})]}),t("div",{class:"adjusting-fields",children:[t("div",{class:"field",children:[t("label",{for:"adjust-points",children:o("Points")}),t("div",{"data-sign":a.bonus?"−":"+",children:t("input",{id:"adjust-points",inputMode:"numeric",autocomplete:"off",value:a.points,"aria-invalid":!!e.fault,onInput:({currentTarget:i})=>e.act(()=>na(e,i.value))})})]}),t("div",{class:"field",children:[t("label",{for:"adjust-reason",children:o("Reason (optional)")}),t("input",{id:"adjust-reason",autocomplete:"off",maxLength:Zn,value:a.reason,onInput:({currentTarget:i})=>e.act(()=>Object.assign(a,{reason:i.value}))})]})]}),e.fault&&t("p",{class:"invalid",role:"alert",children:e.fault.text}),!!n.rules.going_out&&t("p",{class:"hint",children:o("Going out already scores %(points)s, so it needs no bonus.",{points:n.rules.going_out})})]}),t("div",{class:"pad-foot",children:[t(le,{does:()=>delete e.draft.adjusting,children:o("Cancel")}),t("button",{type:"submit",class:"button primary",children:a.bonus?o("Add bonus"):o("Add penalty")})]})]})}function qo(){let e=ue().flatMap(a=>L(k.key,a)?.sheet.game??[]),n=a=>a.flatMap(s=>Object.values(s.scores).flatMap(r=>r[2]??[]));return[...n(e.reverse()),...k.group?.adjustments??n(U(k.key))]}var ra=e=>`${e<0?"−":"+"} ${Math.abs(e)}`;function Uo({pad:e,sheet:n,before:a}){let[{cell:s},{hand:r}]=[e,e.draft],[i,l]=[Nt(s,n,r),n.multiplier(r)],d=ze(s,n,r),p=n.worth(r,i,d),c=i<=n.rules.max_points,h=i===0?n.rules.going_out??0:on(s,{pad:e,sheet:n}),m=[l>1&&`× ${l}`,d.length&&ra(kt(d))].filter(Boolean);return t(_,{children:[t("small",{id:"pad-parts",children:c&&o("New total: %(before)s %(change)s = %(total)s",{before:a,change:ra(p),total:a+p})},p),t("span",{id:"pad-sum",class:"worked",children:[t("span",{class:"unseen",children:[s.name,": "]}),t("u",{children:h})," ",t("span",{children:[m.join(" ")||o("for going out"),c&&m.length>0&&[" = ",t("b",{children:p})]]})]},`${s.seat} ${h}`)]})}function Qo({sheet:e}){let n=Gt(e.game.uid).find(i=>!i.open&&i.hand<=e.played&&Ee(i,e).length);if(!n||!e.editable)return null;let a=Ee(n,e).map(({name:i,given:l})=>`${i} ${z([l])}`).join(", "),s=()=>{X(),zt(n),J()},r=()=>{ie(B(Vo(n,e))),s()};return t("div",{class:"notice warning next",role:"status",children:[t("p",{children:o("Another phone saved hand %(hand)s without this: %(changes)s",{hand:n.hand,changes:a})}),t("div",{class:"row",children:[t("button",{type:"button",class:"button",onClick:r,children:y("a bonus or penalty","Add it")}),t("button",{type:"button",class:"button quiet",onClick:s,children:o("Discard it")})]})]})}function Vo(e,n){let a=Ot(n,e.hand,null);Lt(a,n);for(let s of a.cells){let r=Ee(e,n).filter(({seat:i})=>i===s.seat);r.length&&(s.shown_adjustments=n.adjustments(e.hand,s.seat),s.adjustments=[...s.shown_adjustments,...r.map(({given:i})=>i)])}return Rt(a,n,!1)}function ia(e){return{format:e.some(Yo)?2:1,games:e}}function Yo(e){if(!("rules"in e))return!1;let n=Object.values(e.seats).flatMap(s=>[s.starting_points,...s.breaks.map(r=>r.back_on??0)]),a=e.hands.some(s=>s.adjustments);return e.rules.version>2||e.finished_early||e.tie_break||a||n.some(s=>s<0)}function la(e,n,a){let s=({hand:d,entries:p})=>p.every(({seat:c})=>n?.game.scores[`${d}:${c}`]),r=a.filter(d=>!s(d)).map(d=>yt(()=>me(d))),i=[n?.game.note,...r].filter(Boolean).join(`
`);if(n?.seats.length)return{id:e,note:i,...Jo(n)};let l=[...new Set(a.flatMap(({entries:d})=>d.map(({name:p})=>p)))];return{id:e,note:i,players:l,hands:[]}}function Jo(e){let{day:n,title:a,stored_title:s=a,stopped:r,finished_early:i,rules:l}=e.game,d=h=>Object.fromEntries(e.seats.map(m=>[m.name,h(m)])),p=(h,m)=>{let u=e.cards(h,m);return u.length&&e.count(h,u)===e.points(h,m)?u.join(" "):void 0},c=(h,m)=>{let u=e.adjustments(h,m.number);return u.length?u:void 0};return{date:n,title:s,stopped:r,finished_early:i||void 0,tie_break:e.tieWinner?.name,players:e.seats.map(h=>h.name),totals:d(h=>e.total(h)),rules:l.stored,preset:l.preset,rules_name:l.saved_as,seats:d(h=>({first_hand:h.first_hand,last_hand:h.last_hand,starting_points:e.total(h,0),starts_level:h.starting_points===null,breaks:h.breaks})),hands:e.hands.filter(h=>e.hasScores(h)).map(h=>({number:h,dealer:e.dealer(h).name,scores:d(m=>e.points(h,m)??void 0),cards:d(m=>p(h,m)),adjustments:e.seats.some(m=>c(h,m))?d(m=>c(h,m)):void 0})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function da(){let e=ue().map(n=>{let a=Q(n),s=Y(a[0]),r=ft(s,n),i=r?Ne(r,a):L(s,n);return la(n,i?.sheet,re(n))});return ia(e.filter(n=>n.players.length))}function ft(e,n){let[a,s]=[Ge(e,n),re(n)],r=a?.earlier;return!r||a.deleted?r:s.some(({rules:l=r.rules.key})=>l===r.rules.key)?{...a,rules:r.rules}:void 0}function pa(e,n){let{reason:a}=n,s=Ge(Y(e),e.game);if(e.kind==="start"&&n.rival)return Xo(e,n.rival,n);if(e.kind!=="hand"||!s||s.deleted||n.kind==="gone"){let i=o("Open the game by a working link and these will be sent, or save them as a file.");return{text:n.kind==="gone"?`${a} ${i}`:a,answers:[Oe(o("Discard them"),Q(e.game))]}}if(n.question==="recount")return Zo(s,a);if(n.question==="cut")return es(e,s);if(n.question==="finished")return ts(e,s);let r=Oe(o("Discard it"),[e]);return k.game!==s.uid||!Jt()?{text:a,link:S(s.key,s.id??s.uid),answers:[r]}:{text:a,answers:[[o("Review hand %(hand)s",{hand:e.hand}),()=>Zt(e,n)],r]}}function Oe(e,n){let a=[o("Discard this for good?"),...n.map(me)].join(`
`);return[e,()=>confirm(a)&&n.forEach(Mt)]}function ke(e,n){return[e,()=>{n(),he.failures.clear()}]}function Xo(e,n,{reason:a,seats:s}){let r=T("It has %(count)s hand scored. Was it the same game as this phone’s?","It has %(count)s hands scored. Was it the same game as this phone’s?",new Le(n).played);return{text:`${a} ${r}`,answers:[ke(o("Same game: join them"),()=>Dt(e,n,s??[])),ke(o("Two games: keep both"),()=>It(e,n))]}}function Zo(e,n){let[a,s]=[new Le(e),re(e.uid)],r=s.map(m=>m.hand>a.hands.length?m:St(m,a)),i=s.map(m=>({...m,confirmed:!0,entries:m.entries.map(u=>({...u,cards:[]}))})),l=m=>ee(Ne(e,m).sheet).ranked.map(({name:u,total:f})=>`${u} ${f}`).join(", "),d=o("As scored: %(totals)s.",{totals:l(s)}),p=`${n} ${d}`,c=ke(o("Keep them as scored"),()=>i.forEach(B));if(r.some(({entries:m})=>m.some(({points:u})=>Number.isNaN(u))))return{text:`${p} ${o("Its deck lacks some of the cards.")}`,answers:[c,Oe(o("Discard them"),s)]};let h=o("By %(rules)s: %(totals)s.",{rules:e.rules.title,totals:l(r)});return{text:`${p} ${h}`,answers:[c,ke(o("Count by %(rules)s",{rules:e.rules.title}),()=>r.forEach(B))]}}function es(e,n){let a=n.rules.hands.length,s=re(n.uid).filter(({hand:m})=>m>a),r=[...new Set(s.map(({hand:m})=>m))],i=Math.max(...r,ft(n.key,n.uid)?.rules.hands.length??0),l={numbers:M(r)},d=T("Another phone cut this game to %(count)s hand.","Another phone cut this game to %(count)s hands.",a),p=T("It has no place for hand %(numbers)s.","It has no place for hands %(numbers)s.",r.length,l),c=T("Discard hand %(numbers)s","Discard hands %(numbers)s",r.length,l),h=()=>B({...V(n),order:e.order-.5,kind:"length",hands:i});return{text:`${d} ${p}`,answers:[ke(o("Play all %(hands)s hands",{hands:i}),h),Oe(c,s)]}}function ts(e,n){let{last:a}=new Le(n),s=re(n.uid).filter(({hand:i})=>i>a),r=()=>B({...V(n),order:e.order-.5,kind:"play on"});return{text:o("This game was finished after hand %(last)s, but this phone has scores for hand %(hand)s.",{last:a,hand:e.hand}),answers:[ke(o("Play on and keep the scores"),r),Oe(o("Discard the scores"),s)]}}function ns({commands:e,heading:n}){let a=he.question,s=a&&pa(a.command,a.failure),r=e.map(({id:c})=>he.failures.get(c)).find(c=>c?.kind==="later")?.reason,i=e.map(c=>L(Y(c),c.game)).find(c=>c?.parked.length),l=At(),d=i?o("Hand %(hand)s is not complete. The hands after it follow as soon as it is.",{hand:i.sheet.hand}):o("They are sent as soon as the server answers."),p=c=>()=>{c(),J(),he.send()};return t("details",{open:!!(s||r||l||i&&!O.offline),children:[t("summary",{children:t("span",{role:"status",children:n})}),t("div",{class:"more",children:[t("p",{role:"status",children:[s?.text??(r||d),l&&` ${o("This browser’s storage is full or blocked. Keep this page open until they are saved.")}`]}),t("div",{class:"answers",children:[s?.link&&t("a",{class:"button",href:s.link,children:o("Open the game")}),s?.answers.map(([c,h])=>t("button",{type:"button",class:"button",onClick:p(h),children:c},c)),t("button",{type:"button",class:"button",onClick:os,children:o("Save as a file")})]}),t("ul",{tabIndex:0,children:e.map(c=>t("li",{children:me(c)}))}),!l&&t(as,{})]})]})}function as(){let[e,n]=Z(!1);ge(()=>{navigator.storage?.persist?.().then(n)},[]);let a=navigator.userAgent,s=/iPhone|iPad|Version\/.*Safari/.test(a)&&!/Android/.test(a),i=/Version\/.*Safari\/[\d.]+$/.test(a)&&!/[a-z]iOS/.test(a)?o("Only Safari has them: a home-screen app does not share its storage, and Safari clears it after seven days without a visit."):o("Only this browser has them: a home-screen app does not share its storage, and this browser clears it after seven days without a visit."),l=matchMedia("(display-mode: standalone)").matches?o("Only this home-screen app has them, not the browser."):s?i:e?o("Only this browser has them, until you clear its data."):o("Only this browser has them, and it may clear them if the phone runs short of space.");return t("p",{class:"soft",children:[O.offline&&!navigator.serviceWorker&&o("Keep this page open to go on: it cannot be opened again until the server is back.")," ",l," ",o("A saved file can be imported later, and nothing is counted twice.")]})}function os(){Pe(new File([JSON.stringify(da())],"kings-waiting-games.json",{type:"application/json"}))}export{Wo as Adjusting,Uo as Arithmetic,za as Counter,Za as Ending,Qo as LeftBehind,so as Menu,Oo as NewGame,ro as OwnSeat,Ro as OwnerNotices,zo as Play,io as PlayerCard,yo as Race,So as ScoreSheet,to as SharePicture,no as Summary,Ka as TieBreak,ns as Waiting,Ta as followLanguage};
