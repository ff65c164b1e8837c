function o(t,e={},...n){return p(document.createElement(t),e,n)}function p(t,e,n){for(let[i,r]of Object.entries(e))m(t,i,r);return t.append(...n),t}function m(t,e,n){n===void 0?t.removeAttribute(e):t.getAttribute(e)!==n&&t.setAttribute(e,n)}var f=`
.mirror { font: 14px/1.4 system-ui, sans-serif; color-scheme: inherit; }
.mirror .Box { display: flex; gap: 4px; }
.mirror label { display: flex; gap: 8px; align-items: center; }
.mirror label > span { flex: 0 1 168px; }
.mirror :is(select, input:not([type=checkbox])) { flex: 1 1 0; min-width: 0; }
.mirror :is(button, select, [type=text]) { padding: 3px 8px; border: 1px solid #8887;
  border-radius: 6px; background: #8881; color: inherit; font: inherit; }
.mirror option { color: #000; }
.mirror button { cursor: pointer; }
.mirror button.primary { background: #14573b; color: #fff; }
.mirror :is(td, th) { padding: 2px 8px; }
.mirror ul { padding-left: 20px; list-style: disc; }`,g={Checkbox:"checkbox",Text:"text",FloatSlider:"range"};function x({id:t,kind:e},n){let i=s=>n.send({id:t,value:s});if(e==="Box"||e==="HTML")return o("div",{class:e});if(e==="IntProgress")return o("progress");if(e==="Button")return Object.assign(o("button"),{onclick:()=>i()});if(e==="Dropdown"){let s=o("select");return s.onchange=()=>i(s.selectedIndex),o("label",{},o("span"),s)}let r=o("input",{type:g[e]});return e==="FloatSlider"?r.oninput=()=>i(r.valueAsNumber):r.onchange=()=>i(e==="Checkbox"?r.checked:r.value),o("label",{},o("span"),r,...e==="FloatSlider"?[o("output")]:[])}function b(t,e){let{kind:n,value:i,description:r=""}=e;if(t.style.cssText=Object.entries(e.style).map(s=>s.join(":")).join(";"),n==="HTML")t.innerHTML=String(i);else if(n==="Button")t.textContent=r,t.className=e.button_style??"";else if(n==="IntProgress")Object.assign(t,{max:e.max,value:i});else if(n!=="Box"){let[s,a,l]=t.children;if(!s||!a)return;s.textContent=r,l&&(l.textContent=Number(i).toFixed(0)),n==="Dropdown"&&a.replaceChildren(...(e.options??[]).map(c=>o("option",{},c)));let d={Dropdown:{selectedIndex:e.index},Checkbox:{checked:i}}[n];Object.assign(a,{disabled:e.disabled,max:e.max??""},d??{value:i})}}function h({model:t,el:e}){let n=new Map,i=r=>{let s=n.get(r.id),a=s?.node??x(r,t),l=JSON.stringify({...r,children:void 0});l!==s?.state&&b(a,r),n.set(r.id,{node:a,state:l});let d=r.children.map(i);return d.some((c,u)=>a.children[u]!==c)&&a.replaceChildren(...d),a};e.append(o("style",{},f),o("div",{class:"mirror"},i(t.get("tree")))),t.on("change:tree",()=>i(t.get("tree")))}var T={render:h};export{T as default};
