var yt=' <section id="hero" class="hero felt {% if board.finished %}ending{% else %}rim{% endif %}{% if board.rows|length > 4 %} compact{% endif %}" aria-labelledby="headline"> <div> {% if can_score %}<a class="leave" href="{{ group_path }}" aria-label="Back to the group">{% with icon="back" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}</a>{% endif %} <div id="now" aria-live="polite" aria-atomic="true">{% with  %} {% if board.finished %} <h2 id="headline" tabindex="-1">{{ board.leaders|join_names }} {{ board.leaders|pluralize:"wins,share the win" }}</h2> <p class="progress"><b id="progress">Game over</b> <span>· {% if state.title %}{{ state.title }}{% else %}{{ board.hands }} hand{{ board.hands|pluralize }}{% endif %}</span></p> {% elif board %} <h2 id="headline" tabindex="-1">{% if running %}{{ board.wilds|capfirst }} are wild{% else %}Game stopped{% endif %}</h2> <p class="progress"><b id="progress">Hand {{ board.hand }} of {{ board.hands }}</b>{% if state.title %} <span>· {{ state.title }}</span>{% endif %}</p> <p id="detail">{% if running %}{{ board.dealer }} deals {{ board.dealt }} cards each{% if board.takes %}, takes {{ board.takes }}{% endif %}{% else %}It can be resumed at any time{% endif %}</p> {% elif state %} <h2 id="headline" tabindex="-1">This game was deleted</h2> <p id="detail">The owner can restore it</p> {% else %} <h2 id="headline" tabindex="-1">{% if missing %}This game is not on this phone{% else %}Opening the game…{% endif %}</h2> {% endif %} {% endwith %}</div> {% if board.finished %} <p id="story"><!--story--></p> {% if can_score %}{% with  %}<form id="undo" method="post" action="{{ path }}undo/"> {% form_keys %} <input type="hidden" name="change" value="{{ undo.id }}"> <button type="submit" class="button"{% if undo.text %} title="Undo {{ undo.text }}"{% elif not undo %} disabled{% endif %}>{% if not redo %}{% with icon="undo" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}{% endif %}Undo</button> </form> {% endwith %}{% endif %} {% with  %}<ol id="standings" class="podium" aria-label="Standings"> {% for row in board.ranked %} <li id="row-{{ row.number }}" class="{% if row.place and forloop.counter < 4 %}step place-{{ row.place }}{% else %}rest{% endif %}"> {% if row.place == 1 %}{% with colour=row.colour mark=row.mark crowned=True only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% else %}{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% endif %} {% if row.name == row.label or not row.place or forloop.counter > 3 %}<b class="name">{{ row.name }}</b>{% else %}<b class="name" aria-hidden="true">{{ row.label }}</b><span class="unseen">{{ row.name }}</span>{% endif %} <span class="result"><small class="rank">{% if row.place %}{{ row.place|ordinal }}{% else %}Left{% endif %}</small> <b class="total">{{ row.total }}</b></span> </li> {% endfor %} </ol> {% endwith %} {% elif board %} <div id="wild"> {% with rank=board.wild suit="S" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank=board.wild suit="H" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} </div> <div class="track{% if board.hands > 16 %} long{% endif %}" aria-hidden="true"> {% for wild in board.order %}<b{% if forloop.counter == board.hand %} class="now"{% elif forloop.counter < board.hand %} class="done"{% endif %}>{{ wild }}</b>{% endfor %} </div> {% endif %} </div> </section> {% if board %} {% if not board.finished %}{% with  %}<p id="news" class="news"> {% if draft %}<span><b>Hand {{ board.hand }} is half entered.</b></span> {% elif board.counting %}<span><b>Hand {{ board.hand }} is being counted.</b></span> {% elif board.played %}{% with icon="tick" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}<span><b>Hand {{ board.played }} scored.</b> {% if board.leaders|length > 1 %}The lead is shared.{% else %}{{ board.ranked.0.label }} {% if board.lead_changed %}takes{% else %}keeps{% endif %} the lead.{% endif %}</span> {% elif can_score and running %}<span>Tap <b>Out</b> beside whoever goes out.</span>{% endif %} </p> <ol id="standings" class="standings{% if board.rows|length > 6 %} crowded{% endif %}" aria-label="Standings"> {% for row in rows %} <li id="row-{{ row.number }}"{% if row.place == 1 %} class="first"{% endif %}> {% with  %} <span class="badge"> {% if row.place == 1 %}{% with colour=row.colour mark=row.mark crowned=True only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% else %}{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{% endif %} {% if running and row.deals %}<b class="dealer">Dealer</b>{% endif %} </span> <span class="who{% if row.name|length > 13 %} long{% endif %}"> {% if row.name|length > 22 or row.name|length > 13 and board.rows|length > 6 %}<b class="short" aria-hidden="true">{{ row.label }}</b><b class="unseen">{{ row.name }}</b>{% else %}<b>{{ row.name }}</b>{% endif %} <small> {% if row.arrives_at %}Plays from hand {{ row.arrives_at }} {% elif row.last_hand %}{% if row.plays and not board.finished %}Leaves{% else %}Left{% endif %} after hand {{ row.last_hand }} {% elif board.counting and running and row.last == None %}still to score {% elif row.place %} <b>{{ row.place|ordinal }}</b> {% if row.moved > 0 %}<i class="up" role="img" aria-label="up"></i>{% elif row.moved %}<i class="down" role="img" aria-label="down"></i>{% endif %} {% if not board.counting %}· {% if row.gap %}{{ row.gap }} behind{% elif board.finished %}Winner{% else %}Leading{% endif %}{% endif %} {% endif %} </small> </span> <span class="score"> <b class="total">{{ row.total }}</b> {% if draft %} {% for cell in draft %}{% if cell.seat == row.number %}<span class="last pending">{% if cell.points %}+{{ cell.points }}{% else %}out{% endif %}<span class="unseen">, not saved yet</span></span>{% endif %}{% endfor %} {% elif row.last %}<span class="last">+{{ row.last }}</span> {% elif row.last == 0 %}<span class="last out">out</span>{% endif %} </span> {% endwith %} {% if can_score and running %} <button type="submit" class="button" id="out-{{ row.number }}" form="enter" name="out" value="{{ row.number }}" aria-label="{{ row.name }} went out"{% if not row.plays or me and me.number != row.number %} disabled{% endif %}>Out</button> {% endif %} </li> {% endfor %} </ol> {% endwith %}{% endif %} {% with  %}<div id="actions" class="actions"> {% if me and running %}<a class="button quiet own" href="{{ path }}me/">Scoring only for {{ me.name }} · Change</a>{% endif %} {% if can_score and not board.finished %}{% with  %}<form id="undo" method="post" action="{{ path }}undo/"> {% form_keys %} <input type="hidden" name="change" value="{{ undo.id }}"> <button type="submit" class="button"{% if undo.text %} title="Undo {{ undo.text }}"{% elif not undo %} disabled{% endif %}>{% if not redo %}{% with icon="undo" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}{% endif %}Undo</button> </form> {% endwith %}{% endif %} {% if redo %} <form id="redo" method="post" action="{{ path }}redo/"> {% form_keys %} <input type="hidden" name="change" value="{{ redo.id }}"> <button type="submit" class="button" title="Redo {{ redo.text }}">Redo</button> </form> {% endif %} {% if board.finished %} <button type="button" class="button scripted" id="share-picture">{% with icon="share" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}Share picture</button> {% elif not redo %} <button type="button" class="button scripted" id="sort" aria-label="Sort by place" aria-pressed="{% if by_place %}true{% else %}false{% endif %}">{% with icon="sort" %} <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{{ icon }}"/></svg> {% endwith %}</button> {% endif %} {% if not can_score %} <p class="soft">Watching only</p> <a class="button" href="{{ path }}display/">Table display</a> {% elif running %} <form id="enter" class="main" action="{{ path }}hands/{{ board.hand }}/"> <button type="submit" class="button primary" id="score-hand">Score Hand</button> </form> {% elif board.finished and state.in_round and not rematched %} <a class="button primary main" href="{{ group_path }}">All tables</a> {% elif board.finished %} {% with waits_for_round=False %}<form id="rematch"{% if not waits_for_round %} class="main"{% endif %} method="post" action="{{ path }}rematch/"> {% form_keys %} <button type="submit" class="button {% if waits_for_round %}quiet{% else %}primary{% endif %}">Rematch</button> </form> {% endwith %} {% else %} <form id="resume" class="main" method="post" action="{{ path }}resume/"> {% form_keys %} <button type="submit" class="button primary">Resume game</button> </form> {% endif %} </div> {% endwith %} <div id="record" class="record{% if board.finished %} final{% endif %}"> {% with  %}<section id="sheet" class="sheet" aria-labelledby="sheet-heading"> <h2 id="sheet-heading">{{ state.title|default:"Score sheet" }} <small>{{ state.date }}</small></h2> <div class="switch"> <a class="button" href="{{ path }}sheet/" data-totals="each"{% if not running_totals %} aria-current="true"{% endif %}>Per hand</a> <a class="button" href="{{ path }}sheet/?totals=running" data-totals="running"{% if running_totals %} aria-current="true"{% endif %}>Running totals</a> </div> {% for table in board.tables %} <table class="grid{% if table.columns|length > 6 %} crowded{% endif %}"> <thead> <tr> <th scope="col">Hand<br>Wild</th> {% for column in table.columns %} <th scope="col">{% with colour=column.colour mark=column.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}<span class="heading" aria-hidden="true">{{ column.heading }}</span><span class="unseen">{{ column.name }}</span></th> {% endfor %} </tr> </thead> <tbody> {% if table.has_starts %} <tr class="start"> <th scope="row">Start</th> {% for column in table.columns %}<td>{% if column.start and can_score %}<a href="{{ path }}people/#starts" aria-label="{{ column.name }} started on {{ column.start }}">{{ column.start }}</a>{% elif column.start %}{{ column.start }}{% endif %}</td>{% endfor %} </tr> {% endif %} {% for line in table.lines %} <tr><th scope="row">{{ line.hand }} <i>{{ line.wild }}</i></th>{% for cell in line.cells %}{% if not cell.plays %}<td class="absent">{% if cell.caught_up > 0 %}+{% endif %}{{ cell.caught_up|default:"" }}<span class="unseen"> not playing</span></td>{% else %}<td data-cell="{{ line.hand }}:{{ cell.seat }}" class="{% if cell.points == 0 %}out{% endif %}{% if cell.dealt %} dealt{% endif %}">{% if cell.points == None %}{% elif can_score %}<a href="{{ path }}hands/{{ line.hand }}/?view=sheet" aria-label="{{ cell.name }}, hand {{ line.hand }}: {% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}{% if not cell.points %}, out{% endif %}{% if cell.dealt %}, dealt{% endif %}">{% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}</a>{% else %}<span>{% if running_totals %}{{ cell.total }}{% else %}{{ cell.points }}{% endif %}</span>{% endif %}</td>{% endif %}{% endfor %}</tr> {% endfor %} </tbody> <tfoot> <tr><th scope="row">Total</th>{% for column in table.columns %}<td id="total-{{ column.number }}">{{ column.total }}</td>{% endfor %}</tr> </tfoot> </table> {% endfor %} <p class="key"><i class="out">0</i> went out <i class="dealt"></i> dealt{% if can_score %}<span>Tap a score to correct it</span>{% endif %}</p> <div class="links"> {% if can_score %}<a class="button quiet" href="{{ group_path }}">Our games</a>{% endif %} <a class="button quiet" href="{{ path }}log/">Log of changes</a> <button type="button" class="button quiet scripted" id="print">Print</button> </div> </section> {% endwith %} <div id="chart"><!--chart--></div> {% if board.finished %}{% with  %}<section id="summary" class="summary" aria-label="Summary"> {% if rematched %}<p class="notice warning">The next game has begun.{% if can_score %} Rematch takes you to it.{% endif %}</p>{% endif %} <!--tonight--> {% for record in records %}<p class="notice warning">{{ record }}</p>{% endfor %} <table> <thead> <tr><th scope="col">Player</th><th scope="col">Hands won</th><th scope="col">Worst hand</th></tr> </thead> <tbody> {% for row in board.ranked %}<tr><th scope="row">{{ row.name }}</th><td>{{ row.hands_won }}</td><td>{{ row.worst|default:"–" }}</td></tr>{% endfor %} </tbody> </table> <div class="links"> {% if can_score and state.in_round and not rematched %}{% with waits_for_round=True %}<form id="rematch"{% if not waits_for_round %} class="main"{% endif %} method="post" action="{{ path }}rematch/"> {% form_keys %} <button type="submit" class="button {% if waits_for_round %}quiet{% else %}primary{% endif %}">Rematch</button> </form> {% endwith %}{% endif %} {% if rematched and not can_score %}<a class="button quiet" href="{{ group_path }}">Watch the next game</a>{% endif %} <a class="button quiet" href="{{ path }}files/">Send it as text or a spreadsheet</a> </div> </section> {% endwith %}{% endif %} </div> {% elif can_score and state or can_score and missing %} <form id="actions" class="actions" method="post" action="{{ path }}restore/"> {% form_keys %} <a class="button" href="{{ group_path }}">Our games</a> {% if state.restorable %}<button type="submit" class="button primary">Restore game</button>{% endif %} </form> {% endif %} ';var U=class{constructor(t){this.game=t,this.rules=t.rules,this.seats=t.seats,this.hands=t.rules.hands.map((n,a)=>a+1),this.played=(this.hands.find(n=>!this.isComplete(n))??this.hands.length+1)-1,this.finished=this.played===this.hands.length,this.hand=Math.min(this.played+1,this.hands.length),this.totals=oa(this)}get running(){return!(this.finished||this.game.stopped||this.game.deleted)}seat(t){return this.seats.find(n=>n.number===t)}playing(t){return this.seats.filter(n=>T(n,t))}points(t,n){return this.game.scores[`${t}:${n.number}`]?.[0]??null}cards(t,n){return(this.game.scores[`${t}:${n.number}`]?.[1].match(/\S+/g)??[]).map(r=>r.replace(/[CDHS*]$/,""))}value(t,n){return this.rules.hands[t-1]?.values[this.rules.cards.findIndex(a=>a.rank===n)]}isComplete(t){return this.playing(t).every(n=>this.points(t,n)!==null)}hasScores(t){return this.seats.some(n=>this.points(t,n)!==null)}isStuck(t){return this.playing(t).every(n=>this.points(t,n))}total(t,n=this.hands.length){return this.totals[t.number][n]}dealer(t){return this.seat(this.game.dealers[t])??(t>1?this.nextSeat(this.dealer(t-1),t):this.seats[0])}nextSeat(t,n){let a=this.seats.indexOf(t)+1;return[...this.seats.slice(a),...this.seats].find(r=>T(r,n))??t}};function T(e,t){let n=a=>a.first_hand<=t&&t<=(a.last_hand??t);return n(e)&&!e.breaks.some(n)}function xt(e,t){return e.joined&&e.first_hand===t||e.breaks.some(n=>n.last_hand+1===t)}function oa(e){let t=Object.fromEntries(e.seats.map(n=>[n.number,[n.starting_points??0]]));for(let n of e.hands){for(let r of e.seats)t[r.number].push(t[r.number][n-1]+(e.points(n,r)??0));let a=Math.max(0,...e.playing(n).map(r=>t[r.number][n]));for(let r of e.seats){let s=t[r.number];r.starting_points===null&&r.first_hand===n+1&&s.fill(a);let o=r.breaks.find(i=>i.last_hand===n);o&&(s[n]=o.back_on??Math.max(a,s[n]))}}return t}var ze=8;function V(e,t=ze){let{hand:n,played:a,rules:r}=e,{wild:s,dealt:o}=r.hands[n-1],i=e.seats.map(u=>la(e,u)),l=u=>+(u.last_hand!==null),d=[...i].sort((u,f)=>l(u)-l(f)||(u.place??0)-(f.place??0)),c=Math.ceil(i.length/Math.ceil(i.length/t));return{hand:n,hands:e.hands.length,played:a,finished:e.finished,counting:vt(e),wild:s,wilds:r.cards.find(u=>u.rank===s)?.plural,dealt:o,takes:r.dealer_takes_extra?o+1:null,dealer:e.dealer(n).label,order:r.hands.map(u=>u.wild),rows:i,ranked:d,leaders:d.filter(u=>u.place===1).map(u=>u.name),lead_changed:a===1||i.some(u=>u.place===1&&u.moved>0),tables:i.flatMap((u,f)=>f%c?[]:[da(e,i.slice(f,f+c),e.seats.slice(f,f+c))])}}function vt(e){return!e.finished&&e.hasScores(e.hand)}function la(e,t){let{hand:n,played:a}=e,{number:r,name:s,label:o,heading:i,colour:l,mark:d,last_hand:c}=t,u=e.hands.flatMap(b=>e.points(b,t)??[]),f=e.seats.filter(b=>b.last_hand===null),w=kt(e,t,a,f),y=T(t,a)&&T(t,a-1)&&kt(e,t,a-1,e.playing(a));return{number:r,name:s,label:o,heading:i,colour:l,mark:d,start:e.total(t,0),total:e.total(t),place:w,gap:e.total(t,a)-Math.min(...f.map(b=>e.total(b,a))),moved:y&&w?y-w:0,last:e.points(vt(e)?n:a,t),plays:T(t,n),deals:e.dealer(n)===t,arrives_at:T(t,n)?null:e.hands.slice(n).find(b=>T(t,b))??null,last_hand:c,hands_won:u.filter(b=>!b).length,worst:Math.max(0,...u)}}function kt(e,t,n,a){return t.last_hand!==null||n<1?null:1+a.filter(r=>e.total(r,n)<e.total(t,n)).length}function da(e,t,n){let a=e.hands.map(r=>{let s=r<=e.hand&&e.dealer(r),o=n.map(i=>{let[l,d]=[e.points(r,i),e.total(i,r)],c=d-e.total(i,r-1)-(l??0),{number:u,name:f}=i;return{seat:u,name:f,plays:T(i,r),points:l,total:d,dealt:s===i,caught_up:c}});return{hand:r,wild:e.rules.hands[r-1].wild,cells:o}});return{columns:t,lines:a,has_starts:n.some(r=>r.first_hand>1||e.total(r,0)>0)}}function St({release:e,key:t,group:n,uid:a},{rules:r,players:s,dealer:o,me:i=-1},l){let d=s.map(({name:c,label:u,heading:f=u,colour:w,mark:y},b)=>({number:b+1,name:c,label:u,heading:f,colour:w,mark:y,first_hand:1,last_hand:null,starting_points:0,breaks:[],joined:!1}));return{version:2,release:e,key:t,scorer:!0,group:n,uid:a,id:null,revision:-1,day:ce(l),date:l.toLocaleDateString("en-GB",{day:"numeric",month:"long",year:"numeric"}),title:"",stopped:!1,deleted:!1,rules:r,seats:d,dealers:{1:o+1},scores:{},done:[],undone:[],rematches:[],records:[],tonight:[],me:i+1||null}}function _t(e){let t=e.hands.length,n=e.playing(t),a=n.indexOf(e.nextSeat(e.dealer(t),t));return{rules:e.rules,players:n,dealer:a,me:n.findIndex(r=>r.number===e.game.me)}}function ce(e){return new Date(e.getTime()-e.getTimezoneOffset()*6e4).toISOString().slice(0,10)}var Ie="00000000-0000-0000-0000-000000000000";function _(e){let[,t="",n="",a=""]=e.match(/^\/g\/([^/]+)\/(?:games\/(\d+|[\da-f-]{36})\/)?(.*)/)??[];return{key:t.toLowerCase().replace(/-/g,"").replace(/.{4}(?=.)/g,"$&-"),game:n,rest:a}}function h(e,t){return`/g/${e}/${t?`games/${t}/`:""}`}function m(e,t=document){let n=t.querySelector(e);if(!n)throw new Error(`The page has no ${e}`);return n}function x(e,t=document){return[...t.querySelectorAll(e)]}function H(e,t,...n){let a=document.createElement(e);for(let[r,s]of Object.entries(t))a.setAttribute(r,s);return a.append(...n),a}function O(e,t,n){document.body.addEventListener(e,a=>{let r=a.target instanceof Element&&a.target.closest(t);r instanceof HTMLElement&&n(r,a)})}function fe(e){let t=document.createElement("template");return t.innerHTML=e,t.content}function Ot(e){return(fe(e.replace(/\s+/g," ").replace(/ ?<br> ?/g,`
`)).textContent??"").trim()}function be(){let e=m("style[nonce]");return e.nonce||(e.getAttribute("nonce")??"")}function De(){return Number.parseFloat(getComputedStyle(document.documentElement).fontSize)}function ue(e){H("a",{href:URL.createObjectURL(e),download:e.name}).click()}function R(e,t=""){document.querySelector(".toast")?.remove();let n=H("p",{class:`notice toast ${t}`,role:"alert"},e);m("main").append(n),setTimeout(()=>n.remove(),t?7e3:4e3)}var ca=400,xe={x:0,y:0,at:-1/0};addEventListener("click",({x:e,y:t,detail:n})=>{n&&(xe={x:e,y:t,at:performance.now()})},!0);function Y(){let e=xe.at+ca-performance.now();if(e<=0)return;let t=H("div",{class:"tap-blocker"});Object.assign(t.style,{left:`${xe.x}px`,top:`${xe.y}px`}),t.addEventListener("mousedown",n=>n.preventDefault()),document.body.append(t),setTimeout(()=>t.remove(),e)}var[fa,ua]=[100,20],ye={x:0,y:0,timeStamp:-1/0};function At({x:e,y:t,detail:n,timeStamp:a}){return n?a-ye.timeStamp<fa&&Math.hypot(e-ye.x,t-ye.y)<ua?!0:(ye={x:e,y:t,timeStamp:a},!1):!1}var Mt=new WeakMap;function E(e,t){Mt.get(e)!==t&&(Mt.set(e,t),Ke(e,fe(t)))}function Ke(e,t){let n=document.activeElement;jt(e,t),n instanceof HTMLElement&&n.isConnected&&n!==document.activeElement&&n.focus({preventScroll:!0})}function jt(e,t){let n=[...e.childNodes],a=[...t.childNodes].map(r=>{let s=n.findIndex(o=>Tt(o)===Tt(r));return s<0?r:ma(n.splice(s,1)[0],r)});for(let r of n)r.remove();a.forEach((r,s)=>{e.childNodes[s]!==r&&e.insertBefore(r,e.childNodes[s]??null)})}function Tt(e){return e instanceof Element?`${e.nodeName}#${e.getAttribute("id")}`:e.nodeName}function ma(e,t){if(e.isEqualNode(t))return e;if(!(e instanceof Element&&t instanceof Element))return e.parentNode?.replaceChild(t,e),t;for(let n of e.getAttributeNames())t.hasAttribute(n)||e.removeAttribute(n);for(let{name:n,value:a}of t.attributes)e.getAttribute(n)!==a&&e.setAttribute(n,a);return jt(e,t),e}var Be="kings:leaving";function F(e){addEventListener(Be,e,{once:!0})}function k(e,t,n){e.addEventListener(t,n),F(()=>e.removeEventListener(t,n))}function Et(e){document.readyState==="complete"?e():k(window,"load",()=>setTimeout(e))}function ee(e,t){try{history.replaceState({...history.state,...e},"",t)}catch{}}var Ue=globalThis;Ue.kings=Ue.kings??{unstored:new Map,offline:!1,showCached:null};var p=Ue.kings;var pa=8e3;async function v(e,t,n=pa){let a=new AbortController,r=setTimeout(()=>a.abort(),n),s={Accept:"application/json"};t&&(s["X-CSRFToken"]=He());try{let o=await fetch(e,{method:t?"POST":"GET",headers:s,body:t,signal:a.signal}),{status:i}=o,l=await o.text(),d=l.startsWith("{")?JSON.parse(l):null,c=!d&&l.includes("<");p.offline=c||i>=500&&!l;let u=1e3*(Number(o.headers.get("Retry-After"))||0),f=i>=400&&!d&&!c?l:"",w=!!f&&[404,410].includes(i);return{status:i,text:l,data:d,errorText:f,gone:w,retryAfterMs:u}}catch{return p.offline=!0,{status:0,text:"",data:null,errorText:"",gone:!1,retryAfterMs:0}}finally{clearTimeout(r)}}async function $t(e,t,n){let a=await v(e,t);return a.status!==403?a:(await v(n),v(e,t))}function He(){return globalThis.document?.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1]??""}function C(){return[...crypto.getRandomValues(new Uint8Array(16))].map(t=>t.toString(16).padStart(2,"0")).join("")}function Ct(){return C().replace(/(.{8})(.{4}).(.{3}).(.{3})/,"$1-$2-4$3-8$4-")}var Lt=' {% if sentence == "needs the server" %}That needs the server, which can’t be reached just now. You can go on scoring. {% elif sentence == "keep scoring" %}No connection. You can keep scoring. {% elif sentence == "trying again" %}No connection. Trying again… {% elif sentence == "discard" %}Discard this for good?{% for command in commands %}<br>{% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %}{% endfor %} {% elif sentence == "sure to undo" %}{% if date %}This game was played on {{ date }}.<br>{% endif %}{% if not command.kind %}Undo {% endif %}{% with ending="?" %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %} {% elif sentence == "taken back" %}Taken back. {% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %} {% elif sentence == "stepped" %}{% if kind == "undo" %}Undone{% else %}Redone{% endif %}. {{ text }} {% elif sentence == "already seated" %}{{ name }} is already at the table. {% elif sentence == "too many" %}Kings can seat {{ most }} people at once at most. {% elif sentence == "split needs the server" %}Splitting into tables needs the server, which can’t be reached just now. You can start each table as a game of its own. {% elif sentence == "long name" %}A name can have up to {{ longest }} characters; this one has {{ name|length }}.{% endif %} ';var ga={capfirst:e=>e.charAt(0).toUpperCase()+e.slice(1),default:(e,t)=>qt(e)?e:t,join:(e,t)=>e.join(t),join_names:e=>[e.slice(0,-1).join(", "),...e.slice(-1)].filter(Boolean).join(" and "),length:e=>[...e].length,ordinal:e=>e+(["st","nd","rd"][e-1]??"th"),pluralize:(e,t="s")=>["",...t.split(",")].slice(-2)[(e.length??e)===1?0:1]},wa={"==":(e,t)=>(e??null)===t,"!=":(e,t)=>(e??null)!==t,"<":(e,t)=>e<t,">":(e,t)=>e>t},Pt={True:!0,False:!1,None:null};function $(e){let t;return n=>(t=t??Nt(e.split(/({%.*?%}|{{.*?}})/).reverse()).draw,t(n))}function Nt(e){let t=[],n=a=>t.map(r=>r(a)).join("");for(let a=e.pop();a!==void 0;a=e.pop()){let r=a;if(!/^{[{%]/.test(r)){t.push(()=>r);continue}let[s,...o]=r.slice(2,-2).match(/(?:"[^"]*"|[^\s"])+/g)??[""];if(r[1]==="{")t.push(ba(se(s)));else{if(/^(end|el)/.test(s))return{draw:n,end:[s,...o]};t.push(Rt(s,o,e))}}return{draw:n,end:[]}}function Rt(e,t,n){if(e==="form_keys"){let i=([l,d])=>`<input type="hidden" name="${l}" value="${d}">`;return()=>i(["csrfmiddlewaretoken",He()])+i(["request",C()])}let{draw:a,end:r}=Nt(n);if(e==="else")return a;if(e==="if"||e==="elif"){let i=Fe(t),l=r[0]==="endif"?()=>"":Rt(r[0],r.slice(1),n);return d=>(i(d)?a:l)(d)}if(e==="for"){let i=se(t[2]);return l=>[...i(l)??[]].map((d,c,u)=>{let f={counter:c+1,counter0:c,first:!c,last:c===u.length-1};return a({...l,[t[0]]:d,forloop:f})}).join("")}if(e!=="with")throw new Error(`The phone cannot draw {% ${e} %}`);let s=t.filter(i=>i!=="only").map(i=>i.split(/=(.*)/)),o=s.map(([,i])=>se(i));return i=>{let l=Object.fromEntries(s.map(([d],c)=>[d,o[c](i)]));return a(t.includes("only")?l:{...i,...l})}}function Fe(e){let t=e.indexOf(e.includes("or")?"or":"and");if(t>0){let s=[e.slice(0,t),e.slice(t+1)].map(Fe);return o=>s[e[t]==="or"?"some":"every"](i=>i(o))}if(e[0]==="not"){let s=Fe(e.slice(1));return o=>!s(o)}let[n,a]=[e[0],e[2]??"None"].map(se),r=e[1]?wa[e[1]]:qt;return s=>r(n(s),a(s))}function se(e){let[,t,n,a]=e.match(/^(.+)\|(\w+)(?::(.+))?$/)??[];if(n){let[s,o]=[se(t),a?se(a):()=>{}];return i=>ga[n](s(i)??"",o(i))}if(/^["\d]/.test(e))return()=>JSON.parse(e);let r=e.split(".");return s=>r.reduce((o,i)=>o?.[i],e in Pt?Pt:s)}function ba(e){return t=>String(e(t)??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function qt(e){return Array.isArray(e)?e.length>0:!!e}var ya=$(Lt);function A(e,t){return Ot(ya({...t,sentence:e}))}var{unstored:ie}=p;function S(e){try{return JSON.parse(ie.get(e)??localStorage.getItem(e)??"null")}catch{return null}}function j(e,t){let n=JSON.stringify(t);try{return localStorage.setItem(e,n),ie.delete(e),!0}catch{return ie.set(e,n),!1}}function J(e){ie.delete(e);try{localStorage.removeItem(e)}catch{}}function z(e){let t=new Set(ie.keys());try{for(let n of Object.keys(localStorage))t.add(n)}catch{}return[...t].filter(n=>n.startsWith(e))}function Gt(e){return[...ie.keys()].some(t=>t.startsWith(e))}var[te,Je,ke]=["kings.game.","kings.group.","kings.link."],zt=30;function oe(e,t){let n=S(`${te}${e}.${t}`);return n?.version===2?n:I(e).find(({id:a})=>String(a)===t)}function I(e=""){return z(te+e).map(S).filter(t=>t?.version===2).sort((t,n)=>n.seenAt-t.seenAt)}function L(e,t=0){e.scorer&&j(ke+e.group,e.key);let n=S(`${te}${e.key}.${e.uid}`);(!n||e.revision>=n.revision||t>n.seenAt)&&j(`${te}${e.key}.${e.uid}`,{...e,seenAt:Date.now()})}function It(e){if(!(z(te).length<=zt))for(let{key:t,uid:n}of I().slice(zt))e.includes(n)||J(`${te}${t}.${n}`)}function xa(){return z(Je).map(S).filter(e=>e?.version===2)}function D(e){return xa().find(t=>t.key===e)}function ve(e){j(`${Je}${e.uid}.${e.role}`,e),j(ke+e.uid,e.key)}function Dt(e){return S(ke+e)}function Kt(e,t){for(let n of z(Je))S(n)?.key===e&&J(n);for(let n of z(ke))S(n)===e&&J(n);for(let{uid:n}of I(e))t.includes(n)||J(`${te}${e}.${n}`)}function Ut(e,t){let n=t.length?JSON.parse(JSON.stringify(e)):e,[a,r]=[[],[...t]],s=new U(n);for(;;){let o=r.findIndex(l=>!ka(l,s));if(o<0)return{sheet:s,ready:a,parked:r};let[i]=r.splice(o,1);a.push(i),i.kind==="undo"?We(n,i.change,n.done,n.undone):i.kind==="redo"?We(n,i.change,n.undone,n.done):i.kind||(i.takesBack?_a:va)(s,i),s=new U(n)}}function ka(e,t){return!e.kind&&!e.takesBack&&e.hand>t.hand&&e.hand<=t.hands.length}function va(e,{hand:t,entries:n,without:a,stayed:r=[]}){let{game:s}=e;if(!(s.deleted||t>e.hands.length)){for(let o of s.seats)r.includes(o.number)&&o.last_hand===t-1&&(o.last_hand=t<e.hands.length?t:null);for(let o of a)Sa(e,o,t);s.dealers[t]=e.dealer(t).number;for(let{seat:o,points:i,cards:l,shown:d}of n){let c=e.seat(o);c&&T(c,t)&&(i!==d||l.length)&&(s.scores[`${t}:${o}`]=[i,l.join(" ")])}s.undone=[]}}function Sa(e,t,n){let a=e.seat(t);if(!a||!xt(a,n)||e.points(n,a)!==null)return;e.game.dealers[n]===t&&(e.game.dealers[n]=e.nextSeat(a,n).number);let r=a.breaks.find(s=>s.last_hand+1===n);n<(a.last_hand??e.hands.length)?r?r.last_hand=n:a.first_hand=n+1:r?Object.assign(a,{last_hand:r.first_hand-1,breaks:a.breaks.filter(s=>s!==r)}):e.seats.splice(e.seats.indexOf(a),1)}function _a({game:e},{hand:t,entries:n}){let a=n.filter(({points:o,shown:i})=>o!==i),r=e.done[e.done.length-1],s=({seat:o,points:i}=a[0])=>e.scores[`${t}:${o}`]?.[0]===i&&`${t}:${o}`in(r?.patch?.scores??{});a.some(s)&&We(e,r.id,e.done,e.undone)}function We(e,t,n,a){let r=n[n.length-1];if(r?.id!==t||!r.patch)return;let{scores:s,dealers:o,stopped:i=e.stopped}=r.patch,l={scores:Bt(e.scores,s),dealers:Bt(e.dealers,o),stopped:e.stopped};e.stopped=i,n.pop(),a.push({...r,patch:l})}function Bt(e,t){let n=Object.fromEntries(Object.keys(t).map(a=>[a,e[a]??null]));for(let[a,r]of Object.entries(t))r===null?delete e[a]:e[a]=r;return n}function Ht(e){let t=e.slice(0,1);for(let n of e.slice(1)){let{entries:a}=Qe(t);n.entries.some(({seat:s,points:o,shown:i})=>a.some(l=>l.seat===s&&![o,i].includes(l.points)))||t.push(n)}return t}function Qe(e){let t=new Map;for(let n of e.flatMap(a=>a.entries)){let a=t.get(n.seat);a?(n.points!==n.shown||n.cards.length)&&t.set(n.seat,{...n,shown:a.shown}):t.set(n.seat,n)}return{...e[0],entries:[...t.values()],stuck:e[e.length-1].stuck,confirmed:e.some(n=>n.confirmed),partial:e.every(n=>n.partial),without:e.flatMap(n=>n.without),stayed:e.flatMap(n=>n.stayed??[])}}var Se="kings.waiting.",Ve="kings.joined";function g(e){return z(Se).map(S).filter(t=>[1,2].includes(t?.version)&&(!e||t.game===e)).sort((t,n)=>t.order-n.order||t.id.localeCompare(n.id))}function X(e){return!e.kind&&!e.takesBack}function P(){return[...new Set(g().map(e=>e.game))]}function Ye({key:e,uid:t,group:n}){let a=Math.max(Date.now(),...g().map(r=>r.order+1));return{version:2,id:C(),game:me(t),group:n,path:h(e,t),order:a,untried:!0}}function K(e){j(Se+e.id,e)}function q(e){J(Se+e.id)}function ne(){return Gt(Se)}function _e(e,t,n){let a=St({...e,uid:Ct()},t,new Date),r=Intl.DateTimeFormat().resolvedOptions().timeZone??"",s=g().filter(l=>l.kind==="start"&&l.rematchOf===n?.uid),o=[...n?.rematches.map(({uid:l})=>l)??[],...s.map(l=>l.game)],i={...Ye(a),kind:"start",dealt:a,zone:r,rematchOf:n?.uid??"",known:o};return K(i),i}function Ft(e,t){let[{id:n,text:a}]=(t==="undo"?e.done:e.undone).slice(-1),r={...Ye(e),kind:t,text:a,change:n};return K(r),r}function Jt(e){e.untried||K({...e,id:C(),takesBack:e.id}),q(e)}function M(e,t){let n=oe(e,t),a=g(n?.uid??t),r=a.find(o=>o.kind==="start"),s=n??(r&&{...r.dealt,key:e});return s&&Ut(s,a)}var Xe=new Set;function N(e){let t=e.group??I().find(r=>r.uid===e.game)?.group,n=_(e.path).key,a=t&&Dt(t)||n;return a!==n&&(Xe.has(n)||!D(n))?a:n}function Wt(e,t){j(Ve,{...S(Ve),[e]:t})}function me(e){return S(Ve)?.[e]??e}function Oe({key:e}){return/^kings\.(waiting|game)\./.test(e??"")}var pe=new Map,Ae;async function Me(e,t){try{Ae=Ae??Oa();let n=(await Ae).transaction("pages",e),a=t(n.objectStore("pages"));return await new Promise((r,s)=>{n.oncomplete=()=>r(a.result),n.onabort=s})}catch{Ae=void 0;return}}function Oa(){return new Promise((e,t)=>{let n=indexedDB.open("kings",1);n.onupgradeneeded=()=>n.result.createObjectStore("pages",{keyPath:"address"}),n.onsuccess=()=>e(n.result),n.onerror=t})}async function Te(){return[...await Me("readonly",e=>e.getAll())??[],...pe.values()]}async function Qt(e){await Me("readwrite",t=>t.put(e))?pe.delete(e.address):pe.set(e.address,e)}async function Ze(e){pe.delete(e),await Me("readwrite",t=>t.delete(e))}function et({pathname:e,searchParams:t}){let{key:n}=_(e),a=n?e.replace(/^\/g\/[^/]+\//,h(n)):e,r=new URLSearchParams([...t].filter(([s])=>!["hand","cards","totals"].includes(s)));return`${a.replace(/sheet\/$/,"")}?${r}`.replace(/\?$/,"")}async function he(e){let t=et(e),{game:n}=_(t),a=async o=>pe.get(o)??await Me("readonly",i=>i.get(o)),r=n&&await a(t.replace(`/${n}/`,`/${Ie}/`))||await a(t);if(!r)return;let s=r.html.split(`/${Ie}/`).join(`/${n}/`).replace("<html",`<html data-cached="${r.keptAt}"`);return{...r,html:s}}var Yt="kings.files",Aa=3,Ma=150,Vt="kings.persist";async function nt(e){let t=Date.now(),{data:n,gone:a}=await v(h(e));if(a&&await at(e),n?.version!==2||!n.roster)return;let{games:r,...s}=n;for(let o of r)L(o,t);return ve(s),It([...P(),...r.map(o=>o.uid)]),s}async function at(e){Kt(e,P());for(let{address:t,html:n}of await Te())n.includes(e)&&await Ze(t)}var tt=Promise.resolve();function je(e){return tt=tt.then(()=>Ta(e)).catch(()=>{}),tt}async function Ta(e){$a();let t=await Te(),n=Object.entries(e).map(([l,d])=>[et(new URL(l,location.href)),d]),a=([l,d])=>t.some(c=>c.address===l&&c.stamp===d),r=n.filter(l=>!a(l)),s=r.length>0,o=async()=>{for(let l=r.shift();l;l=r.shift())await ja(l[0],l[1])},i=t.filter(l=>a([l.address,e[l.address]])).map(Xt);await Promise.all([...i,...Array.from({length:Aa},o)]),s&&await Ea()}async function ja(e,t){let n=await fetch(e),a=n.headers.get("Content-Security-Policy");if(!n.ok||n.redirected||!a)return;let r=(await n.text()).replace(/<p class="notice said[^>]*>.*?<\/p>/gs,""),s=[...new Set(r.match(/"\/static\/[^"]+/g))].map(i=>i.slice(1)),o={address:e,html:r,policy:a,stamp:t,keptAt:Date.now(),files:s};if(window.caches){let i=await caches.open(Yt);for(let l of s)await i.match(l,{ignoreVary:!0})||await i.add(l)}await Xt(o),await Qt(o)}async function Xt({html:e,files:t}){window.caches||!e.includes(`data-release="${document.documentElement.dataset.release}"`)||await Promise.all(t.filter(n=>/\/(game|counter)\.[^/]*js$/.test(n)).map(n=>import(n)))}async function Ea(){let e=(await Te()).sort((a,r)=>r.keptAt-a.keptAt);for(let{address:a}of e.splice(Ma))await Ze(a);if(!window.caches)return;let t=e.flatMap(a=>a.files),n=await caches.open(Yt);for(let a of await n.keys())t.includes(new URL(a.url).pathname)||await n.delete(a,{ignoreVary:!0})}function $a(){navigator.serviceWorker?.register("/worker.js").catch(()=>{}),navigator.storage?.persist&&!S(Vt)&&j(Vt,!0)&&navigator.storage.persist()}function Ee(){let{key:e}=_(location.pathname);return je({"/offline/":"",[location.pathname+location.search]:`${e}${Date.now()}`})}async function $e(e){let t=await nt(e);t&&await je(t.pages)}var Zt=' {% if games %} <details{% if open or question or errorText or in_memory or blocker and not offline %} open{% endif %}> <summary> <span role="status"> {% if starts %}{{ starts }} game{{ starts|pluralize }}{% if hands %} and {% endif %}{% endif %}{% if hands %}{{ hands }} hand{{ hands|pluralize }}{% elif not starts %}An undo{% endif %} {% if starts > 1 or hands > 1 or starts and hands %}are{% else %}is{% endif %} waiting to be saved </span> </summary> <div class="more"> <p role="status"> {% if question.rival %}{{ question.message }} It has {{ rival_hands }} hand{{ rival_hands|pluralize }} scored.{% if can_join %} Was it the same game as this phone’s?{% endif %} {% elif question.kind == "gone" %}{{ question.message }} Open the game by a working link and these will be sent, or save them as a file. {% elif question %}{{ question.message }} {% elif errorText %}{{ errorText }} {% elif blocker %}Hand {{ blocker }} is not complete. The hands after it follow as soon as it is. {% else %}They are sent as soon as the server answers.{% endif %} {% if in_memory %}This browser’s storage is full or blocked. Keep this page open until they are saved.{% endif %} </p> <div class="answers"> {% if question.rival %} {% if can_join %}<button type="button" class="button" value="join">Same game: join them</button>{% endif %} <button type="button" class="button" value="keepBoth">Two games: keep both</button> {% elif question %} {% if question.kind == "gone" or question.command.kind %} {% elif not question.here %}<a class="button" href="{{ question.path }}">Open the game</a> {% elif can_review %}<button type="button" class="button" id="review">Review hand {{ question.command.hand }}</button>{% endif %} <button type="button" class="button" id="discard">Discard {% if question.kind == "gone" or question.command.kind %}them{% else %}it{% endif %}</button> {% endif %} {% if can_save %}<button type="button" class="button" id="save-waiting">Save as a file</button>{% endif %} </div> {% for game in games %} <ul tabindex="0">{% for command in game.commands %}<li>{% with  %} {% if command.kind == "start" %}New game: {% for seat in command.dealt.seats %}{{ seat.name }}{% if not forloop.last %}, {% endif %}{% endfor %}{% elif command.kind %}{{ command.kind|capfirst }} {{ command.text }}{% else %}{% if command.takesBack %}Undo hand{% else %}Hand{% endif %} {{ command.hand }}: {% for entry in command.entries %}{{ entry.name }} {{ entry.points|default:"out" }}{% if not forloop.last %}, {% endif %}{% endfor %}{% endif %}{{ ending }} {% endwith %}</li>{% endfor %}</ul> {% endfor %} {% if not in_memory %} <p class="soft"> {% if must_stay_open %}Keep this page open to go on: it cannot be opened again until the server is back.{% endif %} {% if installed %}Only this home-screen app has them, not the browser. {% elif safari %}Only Safari has them: a home-screen app does not share its storage, and Safari clears it after seven days without a visit. {% elif persistent %}Only this browser has them, until you clear its data. {% else %}Only this browser has them, and it may clear them if the phone runs short of space.{% endif %} {% if can_save %}A saved file can be imported later, and nothing is doubled.{% endif %} </p> {% endif %} </div> </details> {% elif status %} <p role="status">{{ status }}</p> {% endif %} ';function en(e){return{format:1,games:e.map(La)}}function La({sheet:e,parked:t}){let{uid:n,day:a,title:r,stopped:s,rules:o}=e.game;return{id:n,date:a,title:r,note:t.map(({hand:i,entries:l})=>`${i}: ${l.map(({name:d,points:c})=>`${d} ${c}`).join(", ")}`).join(`
`),stopped:s,players:e.seats.map(i=>i.name),totals:Ce(e,i=>e.total(i)),rules:o.stored,preset:o.preset,rules_name:o.saved_as,seats:Ce(e,i=>({first_hand:i.first_hand,last_hand:i.last_hand,starting_points:e.total(i,0),starts_level:i.starting_points===null,breaks:i.breaks})),hands:e.hands.filter(i=>e.hasScores(i)).map(i=>({number:i,dealer:e.dealer(i).name,scores:Ce(e,l=>e.points(i,l)??void 0),cards:Ce(e,l=>e.cards(i,l).join(" ")||void 0)})),next_dealers:e.hasScores(e.hand)?{}:{[e.hand]:e.dealer(e.hand).name}}}function Ce(e,t){return Object.fromEntries(e.seats.map(n=>[n.name,t(n)]))}var Pa=$(Zt),le=class{constructor(t){this.sender=t,this.persistent=!1,this.asked=!1;let n=a=>()=>{let{command:r,failure:s}=this.sender.question??{};r&&s&&a(r,s),t.onChange(),t.send()};O("click","#discard",n(Na));for(let a of["join","keepBoth"]){let r=n((s,{rival:o})=>{s.kind==="start"&&o&&t[a](s,o)});O("click",`#waiting [value=${a}]`,r)}O("click","#save-waiting",Ra)}draw({game:t,hiding:n,covered:a,status:r=""}){let s=g().filter(l=>!a&&l.id!==n),o=m("#waiting");o.hidden=!(s.length||r);let i=s.length?this.describe(s,t):{question:null};o.className=`notice ${i.question?"error":"warning"}`,E(o,Pa({...i,status:r,open:!!o.querySelector("details[open]")})),s.length&&!this.asked&&this.askToPersist()}describe(t,n){let a=t.filter(X).map(c=>`${c.game}:${c.hand}`),{command:r,failure:s}=this.sender.question??{},o=P().map(c=>{let u=M(N(g(c)[0]),c),f=u?.sheet.seats.map(y=>y.name)??[],w=u?.parked.length?u.sheet.hand:0;return{names:f,blocker:w,known:f.length>0,commands:t.filter(y=>y.game===c)}}),i=r?.kind==="start"?r.dealt:null,l=c=>c?.seats.map(u=>u.name).join(`
`),d=navigator.userAgent;return{games:o.filter(c=>c.commands.length),starts:t.filter(c=>c.kind==="start").length,hands:new Set(a).size,question:r&&{...s,command:r,here:r.game===n,path:h(N(r),r.game)},offline:p.offline,rival_hands:s?.rival&&new U(s.rival).played,can_review:r&&!!M(N(r),r.game)?.sheet.seats.length,can_join:i&&s?.rival&&l(i)===l(s.rival),errorText:t.map(({id:c})=>this.sender.failures.get(c)).find(c=>c?.kind==="later")?.message,blocker:o.find(c=>c.blocker)?.blocker,can_save:o.some(c=>c.known),in_memory:ne(),must_stay_open:p.offline&&!navigator.serviceWorker,persistent:this.persistent,safari:/iPhone|iPad|Version\/.*Safari/.test(d)&&!/Android/.test(d),installed:matchMedia("(display-mode: standalone)").matches}}async askToPersist(){this.asked=!0,this.persistent=!!await navigator.storage?.persist?.(),this.persistent&&!this.sender.stopped&&this.sender.onChange()}};function Na(e,t){let n=e.kind==="start"||t.kind==="gone"?g(e.game):[e];confirm(A("discard",{commands:n}))&&n.forEach(q)}function Ra(){let e=P().flatMap(n=>M(N(g(n)[0]),n)??[]),t=JSON.stringify(en(e.filter(({sheet:n})=>n.seats.length)));ue(new File([t],"kings-waiting-games.json",{type:"application/json"}))}var qa=5e4,tn=3e4,Ga=30*6e4,za=3e4,Ia=8e3,Z=class{constructor(t){this.subject=t,this.source=null,this.streaming=!1,this.streamTriedAt=-1/0,this.failures=0,this.gap=!1,this.activeAt=Date.now(),this.timer=0,this.stopped=!1}start(){let t=()=>{this.activeAt=Date.now(),this.gap=!0,this.restart(),document.hidden||this.poll()};k(document,"visibilitychange",t),k(window,"online",t),k(window,"offline",t),k(window,"pageshow",n=>n.persisted&&t()),k(window,"pagehide",()=>this.close());for(let n of["pointerdown","keydown"])k(window,n,()=>{this.idle&&!this.streaming&&t(),this.activeAt=Date.now()});F(()=>{this.stopped=!0,this.close()}),this.restart()}get idle(){return Date.now()-this.activeAt>Ga}restart(){this.close(),this.streamTriedAt=-1/0,this.scheduleNext()}async poll(){clearTimeout(this.timer);let t=await this.subject.fetch(this.gap||p.offline);this.gap=!t,t&&this.failures&&(this.streamTriedAt=-1/0),this.failures=t?0:this.failures+1,t||this.close(),this.scheduleNext()}scheduleNext(){if(clearTimeout(this.timer),this.stopped||document.hidden)return;let t=!this.failures&&Date.now()-this.streamTriedAt>tn;!this.source&&t&&this.subject.stream()&&this.open();let n=Math.min(this.subject.pollMs*2**this.failures,Ia),a=this.streaming?qa:this.idle?za:n;this.timer=setTimeout(()=>{this.streaming&&this.close(),this.poll()},a)}open(){this.streamTriedAt=Date.now();let t=new EventSource(this.subject.stream());this.source=t,t.addEventListener("beat",()=>this.scheduleNext()),t.onmessage=({data:n})=>{this.streaming=!0;let a=this.subject.isNews(n);a&&(this.activeAt=Date.now()),a||p.offline?this.poll():this.scheduleNext()},t.onerror=()=>{this.streaming&&(this.streamTriedAt=Date.now()-tn+this.subject.pollMs),this.close(),this.poll()}}close(){this.gap=this.gap||this.streaming,clearTimeout(this.timer),this.source?.close(),this.source=null,this.streaming=!1}};var nn="kings.reloaded",Da=1e4;function Ka(){Math.abs(Date.now()-S(nn))<Da||(j(nn,Date.now()),location.replace(location.href))}var Le=class{constructor({key:t,game:n,fromServer:a},r,s){this.onReply=s,this.key=t,this.game=n,this.fromServer=a,this.unconfirmed=!a&&/^\d+$/.test(_(location.pathname).game),this.gone="",this.release=document.documentElement.dataset.release??"",this.outdated=!1,this.live=new Z({stream:()=>this.saved&&!this.gone?`${h(t,this.game)}events/`:"",isNews:o=>o!==String(this.saved?.revision),fetch:o=>this.fetch(o),pollMs:Number(r.dataset.pollMs)})}start(){this.live.start(),this.fromServer||this.live.poll()}get saved(){return oe(this.key,this.game)}get projection(){return M(this.key,this.game)}switchTo(t){Object.assign(this,{game:t,gone:"",unconfirmed:!1}),this.live.restart()}reloadIfOutdated(){this.outdated&&Ka()}async fetch(t){let{game:n,saved:a}=this,r=Date.now(),s=a&&this.fromServer&&!t?`?since=${a.revision}`:"",{status:o,data:i,errorText:l,gone:d}=await v(h(this.key,n)+s);if(n!==this.game)return!0;let c=g(n).some(u=>u.kind==="start");return i?.uid&&[i.uid,String(i.id)].includes(n)&&(this.outdated=i.release!==this.release,i.version===2&&L(i,r),Object.assign(this,{game:i.uid,fromServer:!0,unconfirmed:!1})),d&&this.unconfirmed&&(this.outdated=!0),(d||i||o===204)&&(this.gone=d&&!(c&&o===404)?l:""),this.onReply(),!!i||o===204||d&&!this.gone}};function rt(e){return e.reduce((t,n)=>t+n,0)}var st="kings.draft.";function Ba(e,t,n){return{version:1,game:e.game.uid,hand:t,cells:[],selected:0,stuck:e.isStuck(t),only:n,without:[],open:!1,replaces:null}}function an(e,t,n){return e.cards.length?rt(e.cards.map(a=>t.value(n,a))):/^\d+(\+\d+)*\+?$/.test(e.text)?rt(e.text.split("+").map(Number)):Number.NaN}function rn(e,t){let n=e.entries.map(({seat:a,name:r,points:s,cards:o,shown:i})=>{let l=s===i&&!t.game.scores[`${e.hand}:${a}`],d=l||s!==i||o.length>0;return{seat:a,name:r,text:o.length?"":String(s),cards:o,shown:l?null:i,touched:d}});return{...Ba(t,e.hand,e.partial?n[0].seat:null),cells:n,stuck:e.stuck,without:e.without,stayed:e.stayed}}function sn(e){return z(`${st}${e}.`).map(S).filter(t=>t?.version===1)}function it(e){return j(Ua(e),e)}function Ua({game:e,hand:t}){return`${st}${me(e)}.${t}`}function on(e,t){for(let n of sn(e))it({...n,game:t}),J(`${st}${e}.${n.hand}`)}function ln(e){return(sn(e.game.uid).find(({hand:a,replaces:r})=>a===e.hand&&!r)?.cells.filter(a=>a.touched&&an(a,e,e.hand)>=0)??[]).map(a=>({seat:a.seat,points:an(a,e,e.hand)}))}async function dn(e,t){e.untried&&K({...e,untried:!1});let n=Date.now(),[a,r]=Ha(e),s=h(t,e.kind==="start"?void 0:e.game)+a,{status:o,data:i,errorText:l,gone:d,retryAfterMs:c}=await $t(s,new URLSearchParams(r),h(t));if(o===200&&i?.uid===e.game){L(i,n);let f=e.kind==="start"&&D(t);return f&&ve({...f,running:[...new Set([e.game,...f.running])]}),q(e),null}if(i?.state&&L(i.state,n),i?.message)return{...i,kind:"refused",revision:i.state?.revision,retryAfterMs:c};let u=l&&o===400?"refused":d?"gone":"later";return u==="gone"&&Xe.add(t),{kind:u,message:l,retryAfterMs:c}}function Ha(e){return e.kind==="start"?["games/start/",Fa(e)]:e.kind?[`${e.kind}/`,ot({request:e.id,change:e.change})]:[e.takesBack?"take-back/":`hands/${e.hand}/`,Ja(e)]}function Fa({game:e,dealt:{day:t,rules:n,seats:a,dealers:r},zone:s,rematchOf:o,known:i}){return ot({uid:e,day:t,zone:s,rematch_of:o,known:i,player:a.map(l=>l.name),dealer:r[1]-1,rules:JSON.stringify(n.stored),preset:n.preset,saved_as:n.saved_as})}function Ja(e){let t=e.entries.flatMap(({seat:a,points:r,cards:s,shown:o})=>[[`shown-${a}`,String(o??"")],s.length?[`cards-${a}`,s.join(" ")]:[`score-${a}`,String(r)]]),n=ot({request:e.takesBack??e.id,without:e.without,stayed:e.stayed??[],out:e.stuck?"nobody":[],confirmed:e.confirmed?1:[],partial:e.partial?1:[]});return[...t,...n]}function ot(e){return Object.entries(e).flatMap(([t,n])=>[n].flat().map(a=>[t,String(a)]))}var[Wa,Qa]=[1e3,8e3],Va=15e3,de=class{constructor(t,n){this.onChange=t,this.onNotice=n,this.failures=new Map,this.run=null,this.retries=0,this.notBefore=0,this.timer=0,this.stopped=!1}send(){return!this.run&&Date.now()>=this.notBefore&&(this.run=this.sendAll().finally(()=>{this.run=null,this.schedule()})),this.run??Promise.resolve()}stop(){this.stopped=!0,clearTimeout(this.timer)}async sendAll(){for(let t=this.next();t&&!this.stopped;t=this.next()){let n=N(t),a=await dn(t,n);if(this.failures.delete(t.id),a&&!this.resolveAutomatically(t,a)&&this.failures.set(t.id,{...a,key:n}),this.retries=a?.kind==="later"?this.retries+1:0,this.notBefore=a?.retryAfterMs?Date.now()+a.retryAfterMs:0,this.stopped||this.onChange(),this.retries)return}this.retries=0}schedule(){if(clearTimeout(this.timer),this.stopped||!g().length)return;let t=Math.min(Wa*2**(this.retries-1),Qa),n=this.retries?Math.max(t,this.notBefore-Date.now()):Va;this.timer=setTimeout(()=>this.retries?this.send():this.refetchAndSend(),n)}async refetchAndSend(){for(let t of P()){let[n]=g(t),a=Date.now(),{data:r}=n?await v(h(N(n),t)):{data:null};r?.uid===t&&(L(r,a),this.failures.get(n.id)?.kind==="gone"&&this.failures.delete(n.id))}await this.send(),this.stopped||this.onChange()}next(){let t=g().flatMap(n=>n.kind==="start"?[n.game]:[]);for(let n of P()){let a=1/0;for(let r of cn(n)){let s=r.kind?0:r.hand,o=r.kind==="start"&&t.includes(r.rematchOf),i=this.refusalOf(r);if(i||o)a=Math.min(a,i?.kind==="refused"?s:0);else if(s?s<a:a===1/0)return r}}}get question(){let t=P().flatMap(cn).find(a=>this.refusalOf(a)),n=t&&this.refusalOf(t);return t&&n&&{command:t,failure:n}}refusalOf(t){let n=this.failures.get(t.id);if(!n||n.kind==="later"||n.key!==N(t))return;let{revision:a=-1}=oe(n.key,t.game)??{};return(n.revision??a)===a?n:void 0}resolveAutomatically(t,{kind:n,message:a,rival:r}){if(n!=="refused")return!1;if(t.kind==="start"){if(!r||g(t.game).length>1)return!1;r.stopped||new U(r).finished?this.keepBoth(t,r):this.join(t,r)}else if(t.kind||t.takesBack)q(t),this.onNotice(a);else{let s=g(t.game).filter(X).filter(({hand:i})=>i===t.hand),o=Ht(s);if(o.length<2)return!1;K({...Qe(o),id:C(),untried:!0}),o.forEach(q)}return!0}keepBoth(t,n){K({...t,known:[...t.known,n.uid]}),this.failures.delete(t.id)}join(t,n){L(n),Wt(t.game,n.uid),on(t.game,n.uid);for(let a of g())a.kind==="start"&&a.rematchOf===t.game?K({...a,rematchOf:n.uid}):!a.kind&&a.game===t.game&&K({...a,game:n.uid});q(t)}};function cn(e){let t=g(e);return(t[0]&&M(N(t[0]),e)?.ready)??t}var Ya=30*6e4;function fn(){let e=null,[t,n]=[!1,0],a=()=>{e?.then(s=>s?.release()),e=null},r=()=>{if(clearTimeout(n),!t||document.hidden)return a();n=setTimeout(a,Ya),e=e??navigator.wakeLock?.request("screen").catch(()=>e=null)};return k(document,"visibilitychange",r),k(window,"click",r),F(a),s=>{t=s,r()}}var un=' {% if race %} <figure class="chart race"> <figcaption><b>The race</b> points behind the leader</figcaption> <svg class="plot" role="img" aria-label="After hand {{ race.played }}{% if race.leaders %}, {{ race.leaders|join_names }} {{ race.leaders|pluralize:"leads,share the lead" }}{% endif %}{% for line in race.chasers %}, {{ line.seat.name }} is {{ line.gap }} behind{% endfor %}. Hands in the lead: {% for line in race.have_led %}{{ line.seat.name }} {{ line.led }}{% if not forloop.last %}, {% endif %}{% endfor %}."> {% with levels=race.levels %}{% for tick in levels %}<line class="level" x2="100%" y1="{{ tick.at }}%" y2="{{ tick.at }}%"/><text class="axis" x="-6" y="{{ tick.at }}%" dy=".35em" text-anchor="end">{{ tick.text }}</text>{% endfor %} {% endwith %} <g class="axis" text-anchor="middle"> {% for tick in race.hands %}<text x="{{ tick.at }}%" y="100%" dy="1.8em">{% if tick.hand %}Hand {{ tick.hand }}{% else %}Start{% endif %}</text>{% endfor %} </g> {% for line in race.lines %} <g class="seat-{{ line.seat.colour }} dash-{{ line.dash }}{% if not line.gap and not line.ended %} leader{% elif line.faint %} faint{% endif %}"> <svg viewBox="0 0 100 100" preserveAspectRatio="none"> {% if forloop.last and race.shaded %}<polygon points="{{ line.start.0 }},0 {{ line.path }}"/>{% endif %} <polyline class="trail" points="{{ line.path }}"/> </svg> {% if line.seat.first_hand > 1 %}<circle class="joined" cx="{{ line.start.0 }}%" cy="{{ line.start.1 }}%" r="4"/>{% endif %} {% if line.ended %} <svg x="{{ line.end.0 }}%" y="{{ line.end.1 }}%"><path class="left" d="M-4-4l8 8m0-8l-8 8"/></svg> {% else %} <svg x="100%"> <circle cy="{{ line.end.1 }}%" r="3"/> <line class="pointer" x2=".9em" y1="{{ line.end.1 }}%" y2="{{ line.label_y }}%"/> <text class="name" x="1.1em" y="{{ line.label_y }}%" dy=".35em"{% if line.squeezed_to %} textLength="{{ line.squeezed_to }}em" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ line.name }}</text> </svg> {% endif %} </g> {% endfor %} </svg> {% for line in race.lines %} {% if line.seat.first_hand > 1 or line.ended %} <p class="seat-{{ line.seat.colour }} dash-{{ line.dash }}"> <svg width="40" height="10" aria-hidden="true"> <path class="trail" d="M5 5h30"/> {% if line.seat.first_hand > 1 %}<circle class="joined" cx="5" cy="5" r="4"/>{% endif %} {% if line.ended %}<path class="left" d="M31 1l8 8m0-8l-8 8"/>{% endif %} </svg> <span>{{ line.seat.name }}{% if line.seat.first_hand > 1 %} joined at hand {{ line.seat.first_hand }}{% if line.ended %} and{% endif %}{% endif %}{% if line.ended %} left after hand {{ line.seat.last_hand }}{% endif %}</span> </p> {% endif %} {% endfor %} </figure> {% endif %} ';var mn=' {% if kind == "tie" %}Dead level on {{ total }} after the last hand {% elif kind == "comeback" %}{{ name }} came from {{ comeback }} behind to win by {{ margin }} {% elif kind == "close" %}A close one: {{ name }} beat {{ runner_up }} by just {{ margin }} {% elif kind == "throughout" %}{{ name }} was never behind, and won by {{ margin }} {% elif kind == "last hand" %}{{ name }} took the lead on the last hand, to win by {{ margin }} {% else %}{{ name }} led from hand {{ since }} on, and won by {{ margin }}{% endif %} ';var pn='{% if games > 1 %} <section class="tonight" aria-labelledby="tonight"> <h3 id="tonight">{% if today %}Tonight{% else %}That day{% endif %} <small>games won</small></h3> <ul> {% for player in players %}<li>{% with colour=player.colour mark=player.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}<span class="unseen">{{ player.name }}</span> <b>{{ player.wins }}</b></li>{% endfor %} </ul> </section> {% endif %} ';var tr=13,hn=10,gn=5.4,nr=10,ar=3;function wn(e){let{played:t}=e,n=e.seats.map(f=>({seat:f,gaps:rr(e,f)})).filter(({gaps:f})=>f.length);if(!n.length)return null;let a=sr(Math.max(nr,...n.flatMap(({gaps:f})=>f.map(([,w])=>w)))),r=f=>lt(f/t),s=f=>lt(f/a[a.length-1]),o=n.length<5&&new Set(n.map(({seat:f})=>f.colour)).size===n.length,i=n.map(({seat:f,gaps:w},y)=>{let[b,re]=w[w.length-1],bt=w.map(we=>[r(we[0]),s(we[1])]),na=w.filter((we,sa)=>sa&&!we[1]).length,aa=f.last_hand!==null&&f.last_hand<=t,ra={start:bt[0],end:[r(b),s(re)]};return{seat:f,gaps:w,gap:re,led:na,ended:aa,dash:o?0:y%8,...ra,path:bt.join(" "),...ir(f),label_y:0}}).sort((f,w)=>Number(f.ended)-Number(w.ended)||f.gap-w.gap),l=i.filter(f=>!f.ended),d=l.map(f=>f.end[1]);or(d,tr).forEach((f,w)=>{Object.assign(l[w],{label_y:f,faint:l.length>5&&w>2})});let c=l.filter(f=>!f.gap),u=t>3?[Math.round(t/2)]:[];return{played:t,lines:[...i].reverse(),leaders:c.map(f=>f.seat.name),chasers:l.filter(f=>f.gap),have_led:i.filter(f=>f.led).sort((f,w)=>w.led-f.led),shaded:c.length===1,levels:a.map(f=>({at:s(f),text:f>=1e3?`${f/1e3}k`:f})),hands:[0,...u,t].map(f=>({at:r(f),hand:f}))}}function rr(e,t){let n=o=>t.breaks.some(i=>i.first_hand<=o&&o===Math.min(i.last_hand,e.played)),a=e.hands.slice(0,e.played).filter(o=>T(t,o)||n(o));if(!a.length)return[];let r=(o,i)=>Math.max(0,e.total(t,o)-Math.min(...i.map(l=>e.total(l,o)))),s=o=>{let i=e.playing(o).filter(l=>o<e.played||l.last_hand!==o);return i.length?i:e.playing(o)};return[a[0]-1,...a].map((o,i)=>[o,r(o,i?s(o):e.playing(o+1))])}function sr(e){let n=[1,10,100,1e3,1e4,1e5].flatMap(a=>[1,2,3,4,5].map(r=>r*a)).find(a=>e/a<=ar)??e;return Array.from({length:Math.ceil(e/n)+1},(a,r)=>r*n)}function ir(e){let n=[e.label,e.heading].find(r=>[...r].length<=hn)??`${[...e.label].slice(0,hn-1).join("")}…`,a=[...n].map(r=>/[MWmw@]|[^ -\u024f’…]/u.test(r)?1.1:/[ijlI.’' ]/.test(r)?.35:r===r.toLowerCase()?.66:.8);return{name:n,squeezed_to:a.reduce((r,s)=>r+s)>gn?gn:0}}function or(e,t){let n=r=>{let s=t*(r.length-1),o=r.reduce((i,l)=>i+l)/r.length;return Math.max(0,Math.min(o-s/2,100-s))},a=[];for(let r of e){let s=[r];for(;a.some(o=>n(o)+t*o.length>n(s));)s=[...a.pop()??[],...s];a.push(s)}return a.flatMap(r=>r.map((s,o)=>lt((n(r)+t*o)/100)))}function lt(e){return Math.round(1e3*e)/10}var lr=30,dr=5;function bn(e,{ranked:t,leaders:n}){let[a,r]=t,s=e.seat(a.number),o=e.seats.filter(y=>e.hands.every(b=>T(y,b))),i=(y,b)=>e.total(s,b)-Math.min(...y.map(re=>e.total(re,b))),l=o.includes(s)?Math.max(...e.hands.map(y=>i(o,y))):0,d=y=>T(s,y)&&i(e.playing(y),y)<=0,c=Math.max(0,...e.hands.filter(y=>!d(y)))+1,u=r.total-a.total,f={tie:n.length>1,comeback:l>=lr,close:u<=dr,throughout:c===1,"last hand":c===e.hands.length,"took the lead":!0};return{kind:Object.entries(f).find(([,y])=>y)?.[0],name:a.name,runner_up:r.name,total:a.total,margin:u,comeback:l,since:c}}var[ae,W,yn]=[1080,1010,84],[Q,xn]=["system-ui, -apple-system, Roboto, sans-serif","Georgia, 'Times New Roman', serif"],[cr,fr,dt,ur,kn,vn]=["#14432e","#0b2c1d","#faf6ec","#f5cf63","#1c211e","#c5dccf"],mr=[290,215,165],pr=[["*",90,400,2.2,.2],["D",330,385,1.5,.4],["H",215,470,1.3,-.3],["*",760,380,1.7,-.3],["S",990,430,1.9,.35],["C",860,490,1.3,-.4]];function Sn({game:e},{ranked:t},[n,a]){let r=t.filter(d=>d.place).slice(0,3),s=t.slice(r.length),o=document.createElement("canvas");Object.assign(o,{width:ae,height:W+24+yn*s.length+116});let i=o.getContext("2d");i.textBaseline="middle",hr(i,o.height),G(i,[e.title,e.date].filter(Boolean).join(" · "),ae/2,78,`500 34px ${Q}`,vn,960),G(i,n,ae/2,180,`700 108px ${xn}`,ur,980),G(i,a,ae/2,282,`500 40px ${Q}`,"#fff",980);let l=r.length>2?[540,225,855]:[700,380];return r.forEach((d,c)=>{gr(i,d,l[c])}),s.forEach((d,c)=>{let u=W+24+yn*(c+.5);G(i,On(d),200,u,`600 36px ${Q}`,vn,100),_n(i,d,300,u,31),G(i,d.name,355,u,`600 40px ${Q}`,"#fff",400,"left"),G(i,String(d.total),910,u,`700 44px ${Q}`,"#fff",140,"right")}),ft(i,"#emblem-K",452,o.height-62,1.4),G(i,"Kings",490,o.height-60,`700 50px ${xn}`,dt,300,"left"),o}function hr(e,t){let[n,a,r]=[ae/2,560,Math.PI/24];e.fillStyle=cr,e.fillRect(0,0,ae,t);let s=e.createRadialGradient(n,a,0,n,a,680);s.addColorStop(0,"#e5b43855"),s.addColorStop(.4,"#21634599"),s.addColorStop(1,"#21634500"),e.fillStyle=s;for(let o=0;o<2*Math.PI-r;o+=2*r)ct(e,n,a,700,o,r);for(let[o,i,l,d,c]of pr)ft(e,`[id="suit-${o}"]`,i,l,d,c);e.fillStyle=fr,e.fillRect(0,W,ae,t)}function gr(e,t,n){let a=t.place===1,r=W-mr[(t.place??3)-1],[s,o,i]=[n-152,n+152,a?100:72],l=e.createLinearGradient(0,r,0,W);l.addColorStop(0,a?"#f7d670":"#fffdf6"),l.addColorStop(1,a?"#dca72a":"#e6dcc2"),e.fillStyle=l,e.beginPath(),e.moveTo(s,W),e.arcTo(s,r,n,r,32),e.arcTo(o,r,o,W,32),e.lineTo(o,W),e.fill();let d=(r+W)/2;G(e,On(t),n,d-(a?62:42),`700 36px ${Q}`,kn,280),G(e,String(t.total),n,d+26,`800 ${a?124:80}px ${Q}`,kn,280),G(e,t.name.length>16?t.label:t.name,n,r-38,`700 44px ${Q}`,"#fff",300),_n(e,t,n,r-82-i,i),a&&ft(e,"#emblem-K",n,r-82-2*i-26,3.2)}function _n(e,t,n,a,r){let s=getComputedStyle(m(`#row-${t.number} .player-chip`)).getPropertyValue("--chip"),o=(i,l)=>{e.fillStyle=l,ct(e,n,a,i*r,0,2*Math.PI)};o(1.04,dt),o(1,s),e.fillStyle=dt;for(let i=0;i<8;i++)ct(e,n,a,.94*r,i*Math.PI/4-.14,.28);o(.8,s),o(.72,"#fff8"),o(.69,s),G(e,t.mark,n,a+r*.04,`700 ${Math.round(r*.8)}px ${Q}`,"#fff",r*1.2)}function ct(e,t,n,a,r,s){e.beginPath(),e.moveTo(t,n),e.arc(t,n,a,r,r+s),e.fill()}function ft(e,t,n,a,r,s=0){e.save(),e.translate(n,a),e.rotate(s),e.scale(r,r),Object.assign(e,{fillStyle:"#e5b438",strokeStyle:"#e5b438",lineWidth:4.4,lineCap:"round"});for(let o of x(`path${t}, ${t} path`)){let i=new Path2D(o.getAttribute("d")?.replace(/h0/g,"h.01"));o.matches(".beads")?e.stroke(i):e.fill(i)}e.restore()}function On(e){return m(`#row-${e.number} .rank`).textContent?.trim()??""}function G(e,t,n,a,r,s,o,i="center"){Object.assign(e,{font:r,fillStyle:s,textAlign:i});let l=Math.min(1,o/e.measureText(t).width);e.font=r.replace(/\d+(?=px)/,d=>String(Math.floor(Number(d)*l))),e.fillText(t,n,a)}var[wr,br,yr]=[un,mn,pn].map($);function An(e){let t=wr({race:wn(e)});return e.finished?{chart:t,story:br(bn(e,V(e))),tonight:yr(xr(e))}:{chart:t}}function xr(e){let{key:t,day:n,uid:a}=e.game,r=new Map(e.game.tonight.map(l=>[l.uid,l.winners])),s=e.game.id?[]:I(t).filter(l=>l.day===n);for(let l of s.reverse().flatMap(d=>d.tonight))r.set(l.uid,l.winners);for(let l of new Set([a,...s.map(d=>d.uid),...P()])){let d=M(t,l)?.sheet;d?.finished&&!d.game.deleted&&d.game.day===n?r.set(l,V(d).leaders):r.delete(l)}let o=[...r.values()].flat(),i=e.seats.map(l=>({...l,wins:o.filter(d=>d===l.name).length}));return{today:n===ce(new Date),games:r.size,players:i.sort((l,d)=>d.wins-l.wins)}}async function Mn(e){let t=["#headline","#story"].map(s=>m(s).textContent?.trim()??""),n=Sn(e,V(e),t).toDataURL("image/png").split(",")[1],a=Uint8Array.from(atob(n),s=>s.charCodeAt(0)),r=new File([a],`kings-${e.game.day}.png`,{type:"image/png"});if(!navigator.canShare?.({files:[r]}))return ue(r);await navigator.share({files:[r]}).catch(s=>s.name==="AbortError"||ue(r))}var Tn=`/* A finished game: the podium, tonight's tally and the summary. */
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
.ending #undo .button {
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
  gap: 0 0.3em;
  align-content: center;
  justify-content: center;
  min-height: 44px;
  padding: 0 max(68px, 4.2em);
  font-size: min(0.8125rem, 6vw);
}
.hero.ending h2 {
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
  [data-tab="scores"] .ending ~ .record {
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
/* Rematch stays in reach, just above the tabs, while the rest scrolls. */
@media screen and (max-width: 859px) and (min-height: 30em) {
  [data-tab="scores"] .ending ~ .actions {
    position: sticky;
    z-index: 1;
    bottom: calc(var(--tabs, 46px) + env(safe-area-inset-bottom));
    margin-top: auto;
    background: var(--paper);
  }
  @media (min-height: 640px) {
    .actions {
      --tabs: 58px;
    }
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  #game .ending {
    grid-area: 1 / 2;
    margin: 24px 12px 0;
    border-radius: 20px;
  }
  #game .ending ~ .record,
  #game .final .sheet {
    grid-row-start: 1;
    margin-top: 20px;
  }
}
`;var jn=`/* The pad. It fills the screen and never scrolls: the keys take the height that the players leave.
   The script sets data-room: "crowded" for seven or eight players, "tight" to show one at a time. */
.pad {
  position: fixed;
  z-index: 3;
  top: 0;
  right: env(safe-area-inset-right);
  bottom: 0;
  left: env(safe-area-inset-left);
  display: flex;
  flex-direction: column;
  overflow-y: auto;
  background: var(--paper);
}
.pad-top {
  flex: none;
  padding: 0 6px 8px;
}
.pad-head {
  display: flex;
  align-items: center;
  min-height: 44px;
  padding-right: 8px;
  --card: 24px;
}
.pad-head > div {
  flex: 1;
  min-width: 0;
}
.close {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 44px;
  height: 44px;
  margin-left: -6px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -4px;
}
.pad-head h2 {
  font-size: min(1rem, 7vw);
}
.pad-head p {
  color: var(--on-felt-soft);
  font-size: min(0.75rem, 5.5vw);
  line-height: 1.2;
}
.pad-head .overtaken {
  color: #f5cf63;
  font-weight: 700;
}

.pad-seats {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 3px;
}
.pad-seats > div {
  position: relative;
}
.tile {
  display: flex;
  gap: 5px;
  align-items: center;
  width: 100%;
  min-height: 44px;
  padding: 0 7px 0 5px;
  border: 0;
  border-radius: 13px;
  background: var(--felt-deep);
  font-size: 0.875rem;
  font-weight: 700;
  letter-spacing: -0.02em;
  line-height: 1.1;
  text-align: left;
  cursor: pointer;
}
.tile:focus {
  outline-offset: -2px;
}
.tile .player-chip {
  font-size: 0.72em;
}
.tile .label {
  flex: 1;
  min-width: 0;
  max-height: 2.3em;
  overflow: hidden;
  text-overflow: ellipsis;
  overflow-wrap: normal;
}
.tile .long {
  font-size: 0.8em;
}
/* Room for three digits from the start, so that nothing moves while they are typed. */
.tile b {
  flex: none;
  min-width: 3ch;
  font-size: 1.125rem;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
.tile.out b {
  color: #a5e2c0;
  font-size: 0.875rem;
}
.chosen .tile {
  background: #faf6ec;
  box-shadow: inset 0 0 0 2px var(--gold);
  color: var(--on-gold);
}
.chosen .out b {
  color: #1c6b3f;
}
.tile.wrong {
  box-shadow: inset 0 0 0 3px #e5534b;
}
.also-out {
  position: absolute;
  top: 0;
  right: 0;
  width: 44px;
  height: 100%;
  padding: 4px 3px 4px 0;
  border: 0;
  background: none;
  cursor: pointer;
}
.also-out span {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 100%;
  border-radius: 10px;
  background: #216345;
  color: #fff;
  font-size: min(0.8125rem, 17px);
  font-weight: 700;
}

.pad-message {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
  height: 54px;
  text-align: center;
}
/* It has its room even when it is empty, so that the sum stays put. */
#pad-parts {
  height: 1.2em;
  overflow: hidden;
  color: var(--on-felt-soft);
  font-size: 12px;
  line-height: 1.2;
  text-overflow: ellipsis;
  white-space: nowrap;
}
/* The hand's score keeps the middle, so that nothing moves while it is typed. */
#pad-sum {
  display: grid;
  grid-template-columns: 1fr minmax(3.1em, auto) 1fr;
  gap: 6px;
  align-items: baseline;
  color: var(--on-felt-soft);
  font-size: min(1.375rem, 8.5vw);
  font-variant-numeric: tabular-nums;
  line-height: 1.05;
  text-align: right;
  white-space: nowrap;
}
#pad-sum.long {
  font-size: min(1.375rem, 7vw);
}
#pad-sum > :last-child {
  text-align: left;
}
#pad-sum b {
  color: var(--on-felt);
}
#pad-sum u {
  border-bottom: 3px solid;
  color: #f5cf63;
  font-size: 1.5em;
  font-weight: 700;
  text-align: center;
  text-decoration: none;
}
.pad-message .wrong {
  padding: 2px 8px;
  overflow-y: auto;
  border-radius: 10px;
  background: #fde7e3;
  color: #8c1d18;
  font-size: min(0.875rem, 17px);
  font-weight: 700;
  line-height: 1.2;
}

.pad-who,
.pad-question,
.pad-entry {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 6px;
  justify-content: flex-end;
  padding: 8px 6px 0;
}
.pad-who h3 {
  padding: 0 6px;
  font-size: min(1.125rem, 8vw);
}
#pad-outs {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(max(8.5rem, 40%), 1fr));
  gap: 6px;
}
#pad-outs .button {
  justify-content: flex-start;
  min-height: 60px;
  padding: 4px 8px;
  font-size: min(0.9375rem, 8vw);
  text-align: left;
}
#pad-outs .player-chip {
  font-size: 0.8em;
}
#pad-outs span {
  min-width: 0;
}
#pad-outs [aria-pressed="true"] {
  border: 2px solid var(--accent);
  background: var(--green-wash);
}
.pad-who > button {
  border-style: dashed;
  background: none;
}
.pad-who .quiet {
  font-size: 0.875rem;
}
.pad-question p {
  padding: 12px;
  border-radius: var(--radius);
  background: var(--gold-wash);
  font-size: min(1rem, 6.5vw);
  font-weight: 700;
}
.pad-question .button {
  min-height: 48px;
  font-size: min(1rem, 7vw);
}

.pad-entry {
  gap: 3px;
  padding-top: 6px;
}
.pad-modes {
  display: flex;
}
.pad .pad-modes .switch {
  flex: 2 1 auto;
  flex-wrap: nowrap;
}
.pad-modes .button {
  padding: 0 8px;
  font-size: min(0.875rem, 5.2vw);
  white-space: nowrap;
}
.keys {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(44px, 1fr);
  gap: 3px;
  max-height: 26rem;
}
.keys.numbers {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}
.keys.cards {
  grid-template-columns: repeat(5, minmax(0, 1fr));
  --card: min(12vw, 5vh, 52px);
}
.keys .button {
  position: relative;
  padding: 0;
  border-color: var(--line);
  box-shadow: 0 1.5px var(--edge);
  font-size: min(1.5rem, 7.5vh);
  line-height: 1;
}
.keys [data-value="+"],
.keys [data-do="erase"] {
  background: var(--line);
}
.keys small {
  position: absolute;
  top: 1px;
  right: 1px;
  padding: 2px 4px;
  border-radius: 1em;
  background: var(--accent);
  color: var(--paper);
  font-size: min(0.625rem, 14px);
}
.keys .gilded {
  border-color: var(--gold);
  background: var(--gold-wash);
}
.tray {
  display: flex;
  flex: none;
  height: 44px;
  overflow-x: auto;
  overflow-y: hidden;
  --card: 28px;
}
.tray:empty::before {
  margin: auto;
  color: var(--soft);
  content: attr(data-empty);
  font-size: min(0.875rem, 5vw);
}
.tray button {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  width: 44px;
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
  outline-offset: -3px;
}
.gilded .card {
  background: #fff7d9;
  box-shadow: 0 0 0 2px var(--gold);
}

.pad-foot {
  display: flex;
  gap: 4px;
  padding: 6px 6px max(8px, env(safe-area-inset-bottom));
}
.pad-foot .button {
  flex: 2 1 auto;
  min-height: 46px;
  padding: 0 6px;
  font-size: min(1rem, 8vw);
  white-space: nowrap;
}
.pad-foot .button:first-child {
  flex-grow: 1;
}
#pad-previous {
  flex: 0 0 64px;
}
.pad[aria-busy="true"] :is(.pad-entry, .pad-foot) {
  filter: grayscale(1);
}

[data-room="tight"] .pad-seats {
  grid-template-columns: minmax(0, 1fr);
}
[data-room="tight"] .pad-seats > :not(.chosen),
[data-room="tight"] #pad-parts,
[data-room="tight"] #pad-worth:not(.overtaken) {
  display: none;
}
[data-room="tight"] .tile {
  font-size: min(1rem, 8vw);
}
[data-room="tight"] .tile b {
  font-size: 1.125em;
}
[data-room="tight"] .pad-foot [data-do="everyone"] {
  font-size: min(1rem, 6vw);
}
/* The sum shares the title's row, which leaves room for a fourth row of players. */
@media (max-height: 639px) {
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) .pad-head > div {
    align-self: flex-start;
    padding-top: 2px;
    text-align: center;
  }
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) .pad-head :is(h2, p) {
    font-size: 0.6875rem;
  }
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) #pad-worth:not(.overtaken),
  [data-room="crowded"] #pad-parts {
    display: none;
  }
  [data-room="crowded"]:is([data-step="numbers"], [data-step="cards"]) .overtaken {
    position: absolute;
    top: 2px;
    right: 42px;
    left: 44px;
    background: var(--felt);
  }
  [data-room="crowded"] .pad-seats {
    margin-top: 4px;
  }
  [data-room="crowded"] .pad-message {
    position: absolute;
    top: 15px;
    right: 42px;
    left: 44px;
    height: 32px;
  }
  [data-room="crowded"] #pad-sum {
    font-size: 1.0625rem;
  }
  [data-room="crowded"] .pad-message .wrong {
    font-size: 0.75rem;
  }
}

.entering :is(.news, #standings, #chart, .actions, #waiting, .said, .toast) {
  visibility: hidden;
}
@media screen and (max-width: 859px), screen and (max-height: 499px) {
  .entering {
    height: 100vh;
    overflow: hidden;
  }
  .entering :is(.leave, #undo, .record, .tabs) {
    visibility: hidden;
  }
  /* A closed pad stays laid out over the page, so opening it on an old phone is only a matter of painting. */
  .pad.prerendered[hidden] {
    display: flex !important;
    visibility: hidden;
  }
}
@media screen and (min-width: 360px) and (min-height: 640px) {
  .pad-top {
    padding: 4px 10px 12px;
  }
  .pad-seats,
  .keys,
  .pad-entry,
  .pad-foot {
    gap: 6px;
  }
}
@media screen and (min-width: 360px) and (min-height: 760px) {
  [data-room="ample"] .tile {
    min-height: 52px;
    font-size: 1rem;
  }
  [data-room="ample"] .pad-message {
    height: 76px;
  }
  [data-room="ample"] #pad-sum {
    font-size: min(1.875rem, 8.5vw);
  }
  .pad-foot .button {
    min-height: 54px;
  }
}
@media screen and (min-width: 520px) and (max-height: 499px) {
  .pad:not([hidden]) {
    display: grid;
    grid-template: minmax(min-content, 1fr) auto / repeat(2, minmax(0, 1fr));
  }
  .pad-top {
    grid-row: 1 / 3;
    border-radius: 0;
  }
  .pad:not([data-room="tight"]) .tile {
    gap: 3px;
    padding: 0 5px 0 3px;
    font-size: 0.75rem;
  }
  .pad:not([data-room="tight"]) .tile b {
    font-size: 0.9375rem;
  }
  .keys.cards {
    --card: 28px;
  }
  .pad-entry {
    padding-top: 2px;
  }
  .pad-foot {
    padding-top: 3px;
    padding-bottom: max(5px, env(safe-area-inset-bottom));
  }
  .pad-foot .button {
    min-height: 44px;
  }
  .pad .pad-foot .button,
  .pad-modes .button {
    font-size: min(0.875rem, 2.4vw);
  }
  [data-room="tight"] .tile {
    font-size: min(1rem, 4vw);
  }
  #pad-sum,
  #pad-sum.long {
    font-size: min(1.375rem, 4vw);
  }
  #pad-outs {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 3px;
  }
  #pad-outs .button {
    min-height: 44px;
    font-size: min(0.8125rem, 3vw);
  }
}
@media screen and (min-width: 860px) and (min-height: 500px) {
  .pad {
    position: relative;
    grid-row: 1 / -1;
    height: min(44rem, 100vh - 72px);
    margin-top: 12px;
    border-radius: 20px;
    box-shadow:
      0 0 0 1px var(--edge),
      0 8px 30px #0005;
  }
  .entering .leave {
    visibility: hidden;
  }
  .entering :is(#now, .track) {
    opacity: 0;
  }
}
`;var En=`/* The race chart. Labels hang outside the plot, in its margins. */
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
`;function $n(){document.body.append(H("style",{nonce:be()},Tn,jn,En))}var ut="kings.sort",_r=$(yt),Pe=class{constructor(t){this.page=t,this.root=t.root,this.follower=new Le(t.opened,this.root,()=>this.handleReply()),this.sender=new de(()=>this.refresh(),n=>R(n,"error")),this.banner=new le(this.sender),this.wantAwake=fn(),this.sending="",this.knownRematch=this.rematch,this.cachedStage=""}start(){this.page.board=this,m("#behind").remove(),$n(),O("click","#sort",()=>{j(ut,{version:1,byPlace:!S(ut)?.byPlace}),this.draw()}),O("submit","#rematch",(t,n)=>{n.preventDefault(),Y(),this.playAgain()}),O("click","#share-picture",()=>this.sheet&&Mn(this.sheet)),k(window,"storage",t=>Oe(t)&&this.refresh()),k(window,"resize",()=>this.draw()),k(window,"beforeunload",t=>ne()&&t.preventDefault()),F(()=>this.sender.stop()),this.handleReply(),this.follower.start()}get sheet(){return this.page.sheet}get rematch(){let t=this.sheet?.game.uid,n=g().find(a=>a.kind==="start"&&a.rematchOf===t);return n&&!M(this.follower.key,n.game)?.sheet.finished?n.game:this.sheet?.game.rematches.filter(a=>a.open).pop()?.uid}handleReply(){this.refresh(),!(p.offline||!g().length)&&(this.follower.live.failures&&(this.sender.retries=0),this.sender.send())}refresh(){let{follower:t}=this;if(this.sender.stopped)return;let n=me(t.game);if(n!==t.game&&!this.page.padOpen&&t.switchTo(n),this.page.projection=t.projection??this.page.projection,this.draw(),this.cacheForOffline(),this.page.padOpen||ne())return;t.reloadIfOutdated();let{rematch:a}=this;a&&a!==this.knownRematch&&!g(t.game).length&&this.open(a)}draw(){let{sheet:t,follower:n}=this,{key:a,gone:r}=n,s=p.offline&&(this.page.canScore?"keep scoring":"trying again");this.banner.draw({game:n.game,hiding:this.sending,covered:this.page.padOpen,status:r||(s?A(s):"")});let o=t?.game,i=t&&!o?.deleted?V(t,Or(t)):null,l=S(ut)?.byPlace,d=g(n.game),c=_r({state:o,running:t?.running,can_score:this.page.canScore,missing:!t&&(r||p.offline),path:h(a,o?.id??n.game),group_path:h(a),board:i,rows:l?i?.ranked:i?.rows,records:d.length?[]:o?.records,me:t?.seat(t.game.me),undo:d.some(X)||o?.done.slice(-1)[0],redo:o?.undone.slice(-1)[0],rematched:this.rematch,running_totals:this.root.dataset.totals==="running",by_place:l,draft:t?.running&&ln(t)}),u=t&&i&&An(t)||{};E(m("#live"),c.replace(/<!--(\w+)-->/g,(f,w)=>u[w]??"")),this.wantAwake(!!t?.running);for(let f of this.page.afterDraw)f()}playAgain(){let{sheet:t,rematch:n}=this;if(!t?.finished)return;if(n)return this.open(n);let a=_e(t.game,_t(t),t.game);this.sendQuietly(a),this.open(a.game)}async sendQuietly(t,n=1500){let a=!p.offline&&this.sender.next()?.id===t.id,r=this.sender.send();a&&(this.sending=t.id,await Promise.race([r,new Promise(s=>setTimeout(s,n))])),this.sending===t.id&&(this.sending=""),this.refresh()}async open(t){let{follower:n}=this;if(this.knownRematch=t,!M(n.key,t)){let{data:a}=await v(h(n.key,t));if(a?.uid!==t)return R(A("needs the server"),"warning");if(L(a),this.page.padOpen)return}n.switchTo(t),this.page.projection=n.projection,this.knownRematch=this.rematch,this.root.dataset.tab="scores",scrollTo(0,0),this.draw(),m("#headline").focus({preventScroll:!0})}cacheForOffline(){let{key:t,game:n,gone:a}=this.follower,r=`${n} ${this.sheet?.finished}`;r===this.cachedStage||p.offline||a||g(n).length||(this.cachedStage=r,this.page.canScore?$e(t):navigator.serviceWorker&&Ee())}};function Or(e){let t=Math.max(3,...e.seats.map(s=>String(e.total(s)).length)),n=(Math.min(innerWidth,560)-2.6*Math.min(De(),22))/De(),a=Math.min(Math.floor(n/Math.max(2.15,.53*t)),ze),r=e.seats.length;return a>6&&Math.floor(r/Math.ceil(r/a))>6?a:Math.max(2,Math.min(6,Math.floor(n/(.68*t+.1))))}function Cn(e){let{dataset:t}=e.root;t.tab=location.pathname.endsWith("/sheet/")?"sheet":"scores",t.totals=location.search.includes("totals=running")?"running":"each",O("click","a[data-tab], a[data-totals]",(n,a)=>{a.ctrlKey||a.metaKey||(a.preventDefault(),Object.assign(t,n.dataset),e.draw())}),O("click","#print",()=>print()),e.page.afterDraw.push(()=>{let{key:n,game:a}=e.follower,r=h(n,e.sheet?.game.id??a);for(let i of x(".tabs a"))i.setAttribute("href",r+_(i.getAttribute("href")??"").rest),i.dataset.tab===t.tab?i.setAttribute("aria-current","page"):i.removeAttribute("aria-current");let s=`sheet/${t.totals==="running"?"?totals=running":""}`,o=r+(t.tab==="sheet"?s:"");o!==location.pathname+location.search&&ee({},o)})}function Ln(e){O("submit","#undo, #redo",async(t,n)=>{n.preventDefault(),Y();let{sheet:a}=e;if(!a)return;let{game:r}=a,s=t.id==="undo"?"undo":"redo",o=g(r.uid),i=o.filter(X).pop(),l=(s==="undo"?r.done:r.undone).slice(-1)[0],d=r.day<ce(new Date)&&!e.page.scoredHere.size;if(i&&s==="undo")return d&&!confirm(A("sure to undo",{command:i,date:r.date}))?void 0:(Jt(i),e.handleReply(),e.sheet&&it(rn(i,e.sheet)),e.draw(),R(A("taken back",{command:i})));if(!l||o.some(f=>f.kind===s&&f.change===l.id&&!l.patch))return;if(!l.patch&&p.offline)return R(A("needs the server"),"warning");let c={kind:s,text:l.text};(r.me!==null||d&&s==="undo")&&!confirm(A("sure to undo",{command:c,date:d&&r.date}))||(R(A("stepped",c)),await e.sendQuietly(Ft(r,s)))})}var Pn=' {% for card in cards %}{% with board=card.board %} <a class="playing felt{% if card.qr_code %} table{% endif %}" href="{{ card.path }}" data-game="{{ card.state.uid }}"> {% if board.finished %}<svg class="crown" viewBox="-20 -18 40 33" aria-hidden="true"><use href="#emblem-K"/></svg>{% else %}{% with rank=board.wild suit="H" only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %}{% endif %} <span> <b>{% if board.finished %}{{ board.leaders|join_names }} {{ board.leaders|pluralize:"won,shared the win" }}{% elif card.state.title %}{{ card.state.title }}{% elif cards|length > 1 %}{{ card.names|join_names }}{% else %}Game in progress{% endif %}</b> {% if board.finished %}{{ card.state.date }}{% else %}Hand {{ board.hand }} of {{ board.hands }} · {{ board.wilds }} wild{% endif %}{% if card.waiting %} · not sent yet{% endif %} </span> <span class="totals">{% for row in board.ranked %}<span>{% with colour=row.colour mark=row.mark only %} <span class="player-chip seat-{{ colour }}" data-mark="{{ mark }}" aria-hidden="true">{% if crowned %}<svg viewBox="-20 -18 40 33"><use href="#emblem-K"/></svg>{% endif %}</span> {% endwith %}{{ row.name }} <b>{{ row.total }}</b></span> {% endfor %}</span> {% if card.qr_code %}<img src="{{ card.path }}qr.svg" width="123" height="123" alt="QR code of the player’s link to this table"> {% elif not board.finished %}<span class="button big{% if forloop.first %} primary{% endif %}">Continue</span>{% endif %} </a> {% endwith %}{% endfor %} {% if not cards and not recent and not round_is_over %} <div class="empty"> {% with middle="A" %} <div class="fan"> {% with rank="Q" suit="H" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank=middle|default:"K" suit="S" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} {% with rank="joker" large=True only %} <svg class="card{% if large %} large{% endif %}{% if is_wild %} wild{% endif %}" data-rank="{{ rank }}"{% if suit %} data-suit="{{ suit }}"{% endif %} viewBox="0 0 60 84" preserveAspectRatio="xMidYMin slice" {% if spoken %}role="img" aria-label="{{ spoken }}"{% else %}aria-hidden="true"{% endif %}> {% if rank == "back" %} <circle cx="30" cy="42" r="19" fill="#741814" stroke="#e5b438"/><use href="#emblem-K" transform="translate(30 42)scale(.66)"/> {% elif rank == "joker" %} <use href="#suit-*" transform="translate(10 11)scale(.56)"/><use href="#emblem-joker" x="30" y="40"/><text class="word" x="30" y="68">JOKER</text> {% if large %}<use href="#suit-*" transform="translate(52 76)scale(-.4)"/>{% endif %} {% elif not suit %} {% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(30 20)scale(.72)"/><text class="alone" x="30" y="72">{{ rank }}</text> {% else %}<text class="alone" x="30" y="57">{{ rank }}</text>{% endif %} {% elif large %} <text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/> <g transform="rotate(180 30 42)"><text x="8.5" y="14">{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(8.5 20)scale(.34)"/></g> {% if rank == "K" or rank == "Q" or rank == "J" %}<path d="M17 7h36v47M43 77H7V30" fill="none" stroke="#d9b455" stroke-width=".7"/><use href="#emblem-{{ rank }}" transform="translate(30 38)scale(.86)"/><use href="#suit-{{ suit }}" transform="translate(30 61)scale(.55)"/> {% elif rank == "A" %}<use href="#suit-{{ suit }}" transform="translate(30 42)scale(1.5)"/> {% else %}<use href="#pips-{{ rank }}" fill="none" marker-mid="url(#pip-{{ suit }})"/>{% endif %} {% else %} <text x="13.5" y="22"{% if rank == "10" %} textLength="22" lengthAdjust="spacingAndGlyphs"{% endif %}>{{ rank }}</text><use href="#suit-{{ suit }}" transform="translate(13.5 34)scale(.7)"/> <g class="picture">{% if rank == "K" or rank == "Q" or rank == "J" %}<use href="#emblem-{{ rank }}" transform="translate(37 62)scale(.92)"/>{% else %}<use href="#suit-{{ suit }}" transform="translate(38 61)scale(1.55)"/>{% endif %}</g> {% endif %} </svg> {% endwith %} </div> {% endwith %} <h2>Shuffle up</h2> <p>Add the players and deal. Kings keeps the wild, the dealer and the totals.</p> </div> {% endif %} <a class="button big{% if not round_is_over and not cards or not round_is_over and cards.0.board.finished %} primary{% endif %}" id="new-game" href="{{ new_game_path }}">New game</a> ';function Nn(e,t,n){let a="",r=d=>{let c=a;return a=d,d!==c},s=Promise.resolve(!0),o=!1,i=()=>{let d=()=>(o=!1,t());return o||(s=s.then(d,d)),o=!0,s},l=new Z({stream:()=>`${h(e)}events/`,isNews:r,fetch:i,pollMs:n});l.start(),l.poll()}var Mr=5e3,Tr=$(Pn),Ne=class{constructor(t,n){this.key=t,this.sender=n,this.trustPage=!document.documentElement.dataset.cached}follow(){Nn(this.key,()=>this.fetch(),Mr)}async fetch(){let t=await nt(this.key);return!t||this.sender.stopped?!1:(this.trustPage=!1,this.sender.onChange(),this.sender.send(),je(t.pages).then(()=>this.drawRest()),!0)}async drawRest(){let t=(await he(new URL(location.href)))?.html.match(/<!--rest-->(.*)<!--\/rest-->/s)?.[1];!t||this.sender.stopped||(E(m("#rest"),t),this.draw())}draw(){let t=g().filter(c=>N(c)===this.key),{running:n,night:a}=D(this.key)??{};if(!t.length&&(this.trustPage||!n))return;a&&!this.trustPage&&(E(m("#round"),a.round),E(m("#night"),a.standings));let r=x("[data-game]").map(c=>c.dataset.game??""),s=!this.trustPage&&n||r,o=[...t.map(c=>c.game).reverse(),...s],l=[...new Set(o)].flatMap(c=>M(this.key,c)?.sheet??[]).filter(c=>!c.game.deleted).sort((c,u)=>Number(u.running)-Number(c.running)).map(c=>({state:c.game,path:h(this.key,c.game.id??c.game.uid),board:V(c),names:c.seats.map(u=>u.name),qr_code:!p.offline&&a?.tables.includes(c.game.uid),waiting:t.some(u=>u.game===c.game.uid)}));for(let c of x("#rest a[href*='/games/']"))c.closest("li")?.toggleAttribute("hidden",l.some(u=>u.path===c.getAttribute("href")));let d={cards:l,recent:x("#rest .games li"),new_game_path:`${h(this.key)}games/new/`};E(m("#games"),Tr({...d,round_is_over:x("#next-round").length}))}};var Rn='{% if busy %}<p class="notice warning">{{ busy|join_names }} {{ busy|pluralize:"is,are" }} already in a running game.</p>{% endif %} ';var qn=' {% for player in roster %}<button type="submit" class="button chip" name="pick" value="{{ player.name }}" aria-pressed="{% if player.seated %}true{% else %}false{% endif %}">{{ player.name }}</button>{% endfor %} ';var Gn='{% for name in lineup.names %}<li> <input type="hidden" name="player" value="{{ name }}"> <label class="choice"> <input type="radio" name="dealer" value="{{ name }}"{% if forloop.counter0 == lineup.dealer_index %} checked{% endif %}> <span><span><b>{{ name }}</b> <small>deals first</small></span></span> </label> <button type="submit" class="button" name="up" value="{{ name }}" aria-label="Move {{ name }} up">↑</button> <button type="submit" class="button" name="remove" value="{{ name }}" aria-label="Remove {{ name }}">×</button> </li>{% endfor %} ';var Cr=[1,2,3,4,5,6,7,8];function mt(e){return e.replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu," ").trim().normalize("NFC")}function B(e){let t=e.replace(/\p{Cf}/gu,"").normalize("NFKC").toLowerCase().toUpperCase().toLowerCase();return mt(t.normalize("NFKC").replace(/ς/g,"σ"))}function zn(e,t){let n=[...t];return e.map(a=>{let r=n.find(s=>B(s.name)===B(a));return r||n.push({name:a,label:a,...Lr(a,n)}),r??n[n.length-1]})}function Lr(e,t){let n=l=>t.filter(d=>d.colour===l).length,a=e.split(" ").flatMap(l=>l.match(/[\p{L}\p{N}\p{So}]/gu)?.join("")??[]),r=a.map(l=>[...l.toUpperCase()][0]),s=[...a.join("")].slice(1).map(l=>[...l.toLowerCase()][0]),i=[...(a.length?["",...r.slice(1).reverse(),...s,..."23456789"]:[]).map(l=>r[0]+l),...[0,...t].map((l,d)=>`${d+1}`)];return{colour:[...Cr].sort((l,d)=>n(l)-n(d))[0],mark:i.find(l=>!t.some(d=>d.mark.toLowerCase()===l.toLowerCase()))??""}}var Dn=()=>m(".rules-picker"),ge=e=>x("[data-box]",e),Kn=e=>x("[name=rules-preset]",e),pt=e=>m("[name=rules-shown]",e),Re=e=>e.name.replace("rules-","");function qe(e){let t=Kn(e).find(({value:n})=>n===pt(e).value);return JSON.parse(t?.dataset.offer??'{"boxes": {}, "hints": {}, "line": ""}')}function ht(e){let{boxes:t}=qe(e);return ge(e).filter(n=>{let a=n.getAttribute("placeholder");return(n.value.trim()||a)!==(t[Re(n)]||a)})}function Bn(){return ht(Dn()).length>0}function Pr(e){let{hints:t}=qe(e),n=Object.fromEntries(ge(e).map(r=>[Re(r),r.value.trim()])),a=n.wilds?.match(/[^\s,+]+/g);a&&(t.hands=String(a.length)),t.joker_value===t.wild_value&&Number(n.wild_value)&&(t.joker_value=String(n.wild_value));for(let r of ge(e))r instanceof HTMLInputElement&&(r.placeholder=t[Re(r)]??r.placeholder)}function Un(e){Pr(e);let t=ht(e);for(let n of ge(e))n.classList.toggle("changed",t.includes(n));for(let n of x("[data-changed], [data-reset]",e))n.hidden=!t.length}function Hn(e,t){let{boxes:n}=qe(e);for(let a of ge(e))t.includes(a)||(a.value=n[Re(a)]??"")}function In(e){let t=Kn(e).find(({checked:n})=>n)?.value;if(t&&t!==pt(e).value){let n=ht(e).filter(r=>r.value.trim());pt(e).value=t,Hn(e,n);let a=m(".outline",e);a.textContent="",a.append(H("b",{},`${t}:`)," ",H("span",{},qe(e).line))}Un(e)}function Fn(){let e=Dn();e.addEventListener("input",()=>In(e)),m("[data-reset]",e).addEventListener("click",()=>{Hn(e,[]),m("summary",e).focus(),Un(e)}),In(e),e.querySelector(".invalid")?.scrollIntoView({block:"center"})}var Jn=1500,[Nr,Rr,qr]=[Gn,qn,Rn].map($);function Qn(e,t){let n=new gt(e,t);return O("click","#lineup button[name]",(a,r)=>{At(r)?r.preventDefault():n.press(a,r)}),O("input","#lineup",()=>n.remember()),O("change","#lineup [name=rules-preset]",()=>n.offerSplit()),k(window,"pageshow",()=>n.renewRequestKey()),k(window,"pagehide",()=>Gr(n.form)),Fn(),n.restore(),n.renewRequestKey(),{sending:()=>n.sending}}var gt=class{constructor(t,n){this.key=t,this.sender=n,this.form=m("#lineup"),this.field=m("#name"),this.limits=JSON.parse(m("#limits").textContent??""),this.playing=document.documentElement.dataset.cached?[]:JSON.parse(m("#playing").textContent??""),this.names=Wn("#seats [name=player]"),this.dealer=null,this.sending="",this.starts=g().flatMap(r=>r.kind==="start"&&r.dealt.key===t?[r]:[]);let a=this.starts.flatMap(({dealt:r})=>r.seats.map(s=>s.name));this.chips=[...new Set([...Wn("[name=pick]"),...a])]}renewRequestKey(){this.sending="",this.form.request.value=C(),this.form.zone.value=Intl.DateTimeFormat().resolvedOptions().timeZone??""}remember(){let t=[...new FormData(this.form)].filter(([n])=>n.startsWith("rules-"));this.dealer=this.form.querySelector("[name=dealer]:checked")?.getAttribute("value")??null,ee({lineup:{names:this.names,dealer:this.dealer,typed:this.field.value,fields:t}})}restore(){let t=history.state?.lineup,n=this.starts[this.starts.length-1]?.dealt.rules.name,a=t?.fields.find(([r])=>r==="rules-preset")?.[1]??n;x("[name=rules-preset]:not(:checked)").find(r=>r.getAttribute("value")===a)?.click();for(let[r,s]of t?.fields??[]){let o=this.form.elements.namedItem(r);!(o instanceof HTMLInputElement||o instanceof HTMLSelectElement)||o.value===s||(o.value=s,o.dispatchEvent(new Event("input",{bubbles:!0})))}this.dealer=this.form.querySelector("[name=dealer]:checked")?.getAttribute("value")??null,t&&Object.assign(this,{names:t.names,dealer:t.dealer}),t&&!this.field.value&&(this.field.value=t.typed),this.draw(m("#problem").textContent??"")}indexOf(t){return this.names.findIndex(n=>B(n)===B(t))}press(t,n){let[a,r]=[t.getAttribute("name"),t.getAttribute("value")??""],s=this.indexOf(r),o="";if(this.remember(),a==="start")return this.start(n);if(n.preventDefault(),a==="split")return this.split(t);a==="add"?o=this.addTyped():a==="up"?this.names.splice(s?s-1:this.names.length,0,...this.names.splice(s,1)):s>=0?this.names.splice(s,1):o=this.add(r),a==="remove"&&Y(),this.draw(o);let i=a==="up"?this.indexOf(r):Math.min(s,this.names.length-1);a!=="pick"&&(x(`#seats [name=${a}]`)[i]??this.field).focus()}addTyped(){let t=mt(this.field.value),n=B(t)&&this.add(t);return(!n||this.indexOf(t)>=0)&&(this.field.value=""),n}add(t){let{people:n,name:a}=this.limits;return this.indexOf(t)>=0?A("already seated",{name:this.names[this.indexOf(t)]}):this.names.length>=n?A("too many",{most:n}):[...t].length>a?A("long name",{name:t,longest:a}):(this.names.push(this.chips.find(r=>B(r)===B(t))??t),"")}draw(t){let n=this.dealer===""?null:Math.max(0,this.indexOf(this.dealer??"")),a=this.chips.map(s=>({name:s,seated:this.indexOf(s)>=0}));E(m("#seats"),Nr({lineup:{names:this.names,dealer_index:n}})),E(m("#chips"),Rr({roster:a}));let r=this.names.filter(s=>this.playing.some(o=>B(o)===B(s)));E(m("#busy"),qr({busy:r}).trim()),this.offerSplit(),x("[name=dealer]")[n??this.names.length].checked=this.names.length>0,this.form.classList.toggle("unseated",!this.names.length),this.form.classList.toggle("unlisted",!a.length),m("#problem").textContent=t,t&&m("#problem").scrollIntoView({block:"nearest"}),this.remember()}offerSplit(){let{rooms:t,players:n}=this.limits,a=this.names.length>(t[String(new FormData(this.form).get("rules-preset"))]??n);m("#crowded").hidden=!a,m("[name=start]").classList.toggle("primary",!a),m("[name=start]").hidden=this.names.length>n}async split(t){if(await v("/healthz",void 0,p.offline?Jn:void 0),p.offline)return this.draw(A("split needs the server"));let{action:n}=this.form;this.form.action=t.getAttribute("formaction")??n,this.form.submit(),this.form.action=n}async start(t){let n=D(this.key),a=new FormData(this.form).get("rules-preset"),r=n?.rules.find(b=>b.name===a);if(!n||!r||Bn()||(t.preventDefault(),this.sending))return;let{table_problems:s,...o}=r,l=(this.indexOf(this.field.value)<0?this.addTyped():"")||s[Math.min(this.names.length,s.length-1)];if(this.draw(l),l)return;let d=[...I(this.key),...this.starts.map(({dealt:b})=>b)].flatMap(b=>b.seats),c=this.starts.length?d.filter(b=>!n.roster.some(re=>re.name===b.name)):[],u=zn(this.names,[...n.roster,...new Map(c.map(b=>[b.name,b])).values()]),f=this.dealer?this.indexOf(this.dealer):Math.floor(Math.random()*u.length),w=_e({...n,group:n.uid},{rules:o,players:u,dealer:f});this.sending=w.id;let y=new Promise(b=>setTimeout(b,p.offline?0:Jn));await Promise.race([this.sender.send(),y]),await this.open(w)}async open(t){let n=this.sender.refusalOf(t);if(n)return q(t),this.sending="",this.draw(n.message);ee({lineup:null});let a=I(this.key).find(s=>s.uid===t.game),r=new URL(h(this.key,a?.id??t.game),location.href);(a||!await p.showCached?.(r,!0))&&location.replace(r)}};function Gr(e){for(let t of e.querySelectorAll("input"))t.defaultValue=t.value,t.defaultChecked=t.checked;for(let t of e.querySelectorAll("option"))t.defaultSelected=t.selected}function Wn(e){return x(e).map(t=>t.getAttribute("value")??"")}var zr=5e3;function Vn(){let{key:e,game:t}=_(location.pathname),n=h(e,t),a="",r=async()=>{let{status:s,data:o}=await v(`${n}?since=${a}`);if(!o)return s===204;let i=await fetch(location.href).then(d=>d.text(),()=>""),l=fe(i.replace(/<style.*?<\/style>/gs,""));if(!l.querySelector("#this-hand")||!document.querySelector("#this-hand"))return!1;a=String(o.revision);for(let d of x("#this-hand, .chapter[id]",l)){let c=document.getElementById(d.id);c&&Ke(c,d)}return!0};new Z({stream:()=>`${n}events/`,isNews:s=>s!==a,fetch:r,pollMs:zr}).start()}var Yn="No connection. This is how it stood {% if unit %}{{ count }} {{ unit }}{{ count|pluralize }}{% else %}a moment{% endif %} ago. ";var Dr={day:1440,hour:60,minute:1};function Xn(){let e=document.querySelector("#age"),{cached:t}=document.documentElement.dataset;if(!e||!t)return;let n=(Date.now()-Number(t))/6e4,[a,r]=Object.entries(Dr).find(([,s])=>n>=s)??["",1/0];E(e,$(Yn)({unit:a,count:Math.floor(n/r)})),e.hidden=!1}var Kr=4e3,Br=1e3;function wt(){let[e,t]=[!1,!1],n=async(a,r,s)=>{if(e||a.defaultPrevented||r&&navigator.serviceWorker?.controller&&!p.offline||(a.preventDefault(),t))return;t=!0;let o=await Ur(r);if(t=!1,!o)return Y();e=!0,s(),e=!1};k(window,"click",a=>{let r=a.target instanceof Element&&a.target.closest("a[href]");if(!(r instanceof HTMLAnchorElement)||r.target||a.ctrlKey||a.metaKey||a.shiftKey)return;let s=r.hash&&r.pathname+r.search===location.pathname+location.search;r.href.startsWith(location.origin)&&!s&&n(a,new URL(r.href),()=>r.click())}),k(window,"submit",a=>{let r=a.target,s=r.method==="get"?new URL(r.action):null;a.submitter&&n(a,s,()=>a.submitter?.click())})}async function Ur(e){let{status:t}=await v("/healthz",void 0,p.offline?Br:Kr);return t===200&&!p.offline?!0:(e&&await p.showCached?.(e)||R(A("needs the server"),"warning"),!1)}var Ge=history.state?.page,ea=location.pathname;function ta(){p.showCached=Zn,addEventListener("popstate",async()=>{history.state?.page===Ge||location.pathname===ea||(await v("/healthz",void 0,1e3),(!p.offline||!await Zn(new URL(location.href),!0))&&location.reload())})}async function Zn(e,t=!1){let n=await he(e)?e:Hr(e),a=await he(n);if(!a)return!1;let r=be(),s=new DOMParser().parseFromString(a.html.replace(/ nonce="\w+"/g,` nonce="${r}"`),"text/html");for(let l of x("noscript",s))l.remove();let o=x("script[type=module]",s).map(l=>l.getAttribute("src")??""),i=await Promise.all(o.filter(l=>/\/(site|game|counter)\./.test(l)).map(l=>import(l))).catch(()=>null);if(!i)return!1;dispatchEvent(new Event(Be)),Ge=t&&history.state?.page||C(),t?ee({page:Ge},n.href):history.pushState({page:Ge},"",n.href),ea=location.pathname,Fr(s,e,n),Jr(s);for(let l of i)l.start();return!0}function Hr(e){let{key:t,game:n,rest:a}=_(e.pathname);if(!a.startsWith("rules/"))return e;let r=new URL(`${h(t)}${a.replace("wilds/","")}${e.search}`,e);a.endsWith("wilds/")&&(r.hash="wilds");let s=n&&M(t,n)?.sheet;if(!s)return r;let o=D(t)?.rules.find(i=>i.key===s.rules.key);return r.searchParams.set("rules",o?.name??s.rules.preset),r.searchParams.has("hand")||r.searchParams.set("hand",String(s.hand)),r}function Fr(e,t,n){let{key:a,game:r}=_(t.pathname),s=e.querySelector("a.back"),o=document.querySelector(".tabs[aria-label=Game]");if(!(!r||t===n||!s||!o)){s.setAttribute("href",h(a,r)),s.setAttribute("aria-label",m("a",o).textContent??""),e.querySelector(".tabs")?.replaceWith(o);for(let i of x("a",o))i.getAttribute("href")?.endsWith("/rules/")?i.setAttribute("aria-current","page"):i.removeAttribute("aria-current")}}function Jr(e){document.title=e.title,Object.assign(document.documentElement.dataset,e.documentElement.dataset);let t=x("head style");document.head.append(...x("head style",e));for(let a of t)a.remove();document.body.replaceWith(e.body),scrollTo(0,0),location.hash&&document.getElementById(location.hash.slice(1))?.scrollIntoView();let n=document.querySelector("[autofocus]")??m("h1");n.matches("h1")&&(n.tabIndex=-1),n.focus({preventScroll:!0})}function Wr(){let{key:e}=_(location.pathname),t=!!document.documentElement.dataset.cached;p.offline=p.offline||t;let n=()=>{r.draw({hiding:o?.sending()}),s?.draw()},a=new de(n,i=>R(i,"error")),r=new le(a),s=document.querySelector("#games")&&new Ne(e,a),o=document.querySelector("#lineup")&&Qn(e,a);F(()=>a.stop()),k(window,"storage",i=>Oe(i)&&n()),k(window,"online",()=>a.send()),k(window,"beforeunload",i=>ne()&&i.preventDefault()),k(window,"pageshow",async i=>{!i.persisted||o||(await v("/healthz"),p.offline?n():location.reload())}),O("click","#go-back",()=>history.back()),O("submit","form[action$='/forget/']",()=>at(e)),(e||t||location.pathname==="/")&&wt(),Xn(),n(),g().length&&a.refetchAndSend(),document.querySelector("#not-cached")&&p.showCached?.(new URL(location.href),!0),Et(()=>{s?s.follow():document.querySelector("[data-scorer]")&&!p.offline&&$e(e),document.querySelector("#this-hand")&&_(location.pathname).game&&Vn(),document.querySelector("#age")&&!t&&Ee()})}function xd(e){let t=new Pe(e);Cn(t),Ln(t),wt(),t.start()}ta();document.querySelector("main.page")&&Wr();export{Wr as start,xd as startScoreboard};
